// German, model-made.

export default {
  "calendar.back": "Voriger Monat",
  "calendar.forward": "Nächster Monat",
  "calendar.days": "Tage gespielt",
  "calendar.streak": "Tage in Folge",
  "calendar.longest": "Längste Serie",
  "calendar.played": "Gespielt",
  "calendar.matched": "Mindestens so gut wie der Experte",
  "calendar.about":
    "Jeden Tag bekommen alle dieselben Karten, und dein erster Versuch zählt. Vergangene Tage kannst du zum Spaß spielen.",
  "suggest.winning": "Diese Stufe hast du im Griff.",
  "suggest.crowd": "Am großen Tisch muss man sich viel merken.",
  "suggest.losing": "Es hilft zu wissen, wer wonach gefragt hat.",
  "suggest.level": "Stufe {level} probieren",
  "suggest.fewer": {
    one: "Gegen {count} Computer spielen",
    other: "Gegen {count} Computer spielen",
  },
  "suggest.aid": "Mit Merkhilfe spielen",
  "daily.streak": { one: "{count} Tag in Folge", other: "{count} Tage in Folge" },
  unfinished: "Angefangene Spiele",
};
