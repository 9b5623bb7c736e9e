// English.

export default {
  "duel.again": "New round",
  "duel.giveUp": "This round is not over. Give it up and deal again?",
  "ask.for": "Ask for {wanted}",
  "prompt.quick": "Your turn! What will you ask for?",
};
