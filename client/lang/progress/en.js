// English.

export default {
  "calendar.back": "Previous month",
  "calendar.forward": "Next month",
  "calendar.days": "Days played",
  "calendar.streak": "Days in a row",
  "calendar.longest": "Longest streak",
  "calendar.played": "Played",
  "calendar.matched": "Matched or beat Expert",
  "calendar.about":
    "Everyone gets the same deal each day, and your first try counts. Pick a past day to play it for fun.",
  "suggest.winning": "You have the measure of this level.",
  "suggest.crowd": "A big table is a lot to remember.",
  "suggest.losing": "It helps to know who asked for what.",
  "suggest.level": "Try {level}",
  "suggest.fewer": { one: "Play {count} computer", other: "Play {count} computers" },
  "suggest.aid": "Play with the memory aid",
  "daily.streak": { one: "{count} day in a row", other: "{count} days in a row" },
  unfinished: "Unfinished games",
};
