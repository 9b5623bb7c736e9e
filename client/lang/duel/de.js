// German, model-made.

export default {
  "duel.again": "Neue Runde",
  "duel.giveUp": "Diese Runde ist noch nicht vorbei. Aufgeben und neu austeilen?",
  "ask.for": "{wanted} erfragen",
  "prompt.quick": "Du bist dran! Wonach fragst du?",
};
