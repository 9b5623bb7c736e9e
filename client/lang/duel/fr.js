// French, model-made.

export default {
  "duel.again": "Nouvelle manche",
  "duel.giveUp": "Cette manche n’est pas finie. L’abandonner et redistribuer ?",
  "ask.for": "Demander {wanted}",
  "prompt.quick": "À toi ! Que demandes-tu ?",
};
