// German.

export default {
  "hands.choose": "Gib her, was du davon hast, oder sag „Geh angeln!“",
  "hands.wrong": "Nicht ganz. Schau noch mal!",
  "hands.give": "Du hast die Karte! Tippe darauf, um sie herzugeben.",
  "hands.refuse": "Du hast keine. Tippe auf den Fisch: „Geh angeln!“",
  "hands.fish": "Angle dir eine Karte!",
  "hands.card": "Karte {place} von {count}",
  "little.rank": "Du bist dran! Tippe auf eine Karte.",
  "little.seat": "Wer hat {wanted}? Tippe auf ein Gesicht.",
  "little.name": "{ranks}!",
  "little.again": "Tippe für noch ein Spiel!",
  "little.lock": "Für Erwachsene: Werkzeuge zeigen",
  "little.hold": "Für Erwachsene: das Schloss zwei Sekunden halten.",
  "little.wait": "Warte ein bisschen. Gleich geht es los!",
  "little.offline": "Das Spiel steht kurz still. Warte ein bisschen oder hol einen Erwachsenen.",
  "little.cover": "{name} ist dran! Lass den Finger auf deinem Bild.",
};
