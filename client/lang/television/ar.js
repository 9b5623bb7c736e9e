// Arabic, model-made.

export default {
  "television.scan": "امسح الرمز لتنضم",
  "television.game": "هذه اللعبة",
  "television.wins": "مرات الفوز",
  "television.books": "المجموع",
  "television.full": "الطاولة ممتلئة",
  "television.locked": "الطاولة مقفلة",
};
