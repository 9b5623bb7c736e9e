// Arabic, model-made.

export default {
  "recall.which": "ما الذي يناسب {wanted}؟",
  "recall.whichCard": "ما الذي يناسب ورقتك؟",
  "recall.known": "يبحث عن: {ranks}",
  "recall.goesWith": "يناسب",
  "recall.pair": "{held} يناسب {wanted}.",
  "recall.lesson": "لنتذكّر",
  "recall.practise": "أزواج لتتدرّب عليها",
  "recall.practiseFor": "لـ{name} فقط: أزواج للتدريب",
  "recall.none": "لا شيء هذه المرة. أحسنت!",
};
