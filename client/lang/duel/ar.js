// Arabic, model-made.

export default {
  "duel.again": "جولة جديدة",
  "duel.giveUp": "لم تنتهِ هذه الجولة. أتتركها وتوزّع من جديد؟",
  "ask.for": "اطلب {wanted}",
  "prompt.quick": "دورك! ماذا ستطلب؟",
};
