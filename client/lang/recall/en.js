// English.

export default {
  "recall.which": "Which goes with {wanted}?",
  "recall.whichCard": "Which goes with your card?",
  "recall.known": "Looking for: {ranks}",
  "recall.goesWith": "goes with",
  "recall.pair": "{held} goes with {wanted}.",
  "recall.lesson": "One to remember",
  "recall.practise": "Your pairs to practise",
  "recall.practiseFor": "Only for {name}: pairs to practise",
  "recall.none": "None this time. Well done!",
};
