// Spanish, model-made.

export default {
  "duel.again": "Nueva ronda",
  "duel.giveUp": "Esta ronda no ha terminado. ¿La dejas y repartimos de nuevo?",
  "ask.for": "Pedir {wanted}",
  "prompt.quick": "¡Te toca! ¿Qué vas a pedir?",
};
