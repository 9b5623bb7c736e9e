// Arabic, model-made.

export default {
  "calendar.back": "الشهر السابق",
  "calendar.forward": "الشهر التالي",
  "calendar.days": "أيام اللعب",
  "calendar.streak": "أيام متتالية",
  "calendar.longest": "أطول سلسلة",
  "calendar.played": "لُعب",
  "calendar.matched": "مثل الخبير أو أفضل",
  "calendar.about":
    "كل يوم توزيعة واحدة للجميع، وتُحتسب محاولتك الأولى. اختر يومًا سابقًا لتلعبه للتسلية.",
  "suggest.winning": "لقد أتقنت هذا المستوى.",
  "suggest.crowd": "في الطاولة الكبيرة الكثير لتتذكره.",
  "suggest.losing": "يفيدك أن تعرف من طلب ماذا.",
  "suggest.level": "جرّب مستوى {level}",
  "suggest.fewer": {
    zero: "العب بلا روبوتات",
    one: "العب ضد روبوت واحد",
    two: "العب ضد روبوتين",
    few: "العب ضد {count} روبوتات",
    many: "العب ضد {count} روبوتًا",
    other: "العب ضد {count} روبوت",
  },
  "suggest.aid": "العب مع مساعد الذاكرة",
  "daily.streak": {
    zero: "لا أيام متتالية",
    one: "يوم واحد",
    two: "يومان متتاليان",
    few: "{count} أيام متتالية",
    many: "{count} يومًا متتاليًا",
    other: "{count} يوم متتالٍ",
  },
  unfinished: "ألعاب غير مكتملة",
};
