// Arabic.

export default {
  "hands.choose": "سلّم ما طُلب منك أو قل «اصطد!»",
  "hands.wrong": "ليس تمامًا. انظر مرة أخرى!",
  "hands.give": "الورقة معك! المسها لتسلّمها.",
  "hands.refuse": "الورقة ليست معك. المس السمكة: «اصطد!»",
  "hands.fish": "اصطد ورقة!",
  "hands.card": "الورقة {place} من {count}",
  "little.rank": "دورك! المس ورقة.",
  "little.seat": "من لديه {wanted}؟ المس وجهًا.",
  "little.name": "{rank}!",
  "little.again": "المس لتلعب مرة أخرى!",
  "little.lock": "للكبار: إظهار الأدوات",
  "little.hold": "للكبار: اضغط على القفل مدة ثانيتين.",
  "little.wait": "انتظر قليلًا. ستبدأ اللعبة قريبًا!",
  "little.offline": "توقفت اللعبة لحظة. انتظر قليلًا أو نادِ أحد الكبار.",
  "little.cover": "دور {name}! أبقِ إصبعك على صورتك.",
};
