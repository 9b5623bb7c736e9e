// German, model-made.

export default {
  "recall.which": "Was gehört zu {wanted}?",
  "recall.whichCard": "Was gehört zu deiner Karte?",
  "recall.known": "Sucht: {ranks}",
  "recall.goesWith": "gehört zu",
  "recall.pair": "{held} gehört zu {wanted}.",
  "recall.lesson": "Zum Merken",
  "recall.practise": "Deine Paare zum Üben",
  "recall.practiseFor": "Nur für {name}: Paare zum Üben",
  "recall.none": "Diesmal keine. Gut gemacht!",
};
