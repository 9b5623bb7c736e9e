// Spanish, model-made.

export default {
  "recall.which": "¿Cuál va con {wanted}?",
  "recall.whichCard": "¿Cuál va con tu carta?",
  "recall.known": "Busca: {ranks}",
  "recall.goesWith": "va con",
  "recall.pair": "{held} va con {wanted}.",
  "recall.lesson": "Para recordar",
  "recall.practise": "Tus parejas para repasar",
  "recall.practiseFor": "Solo para {name}: parejas para repasar",
  "recall.none": "Esta vez, ninguna. ¡Muy bien!",
};
