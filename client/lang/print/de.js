// German, model-made.

export default {
  "print.size": "Größe der Karten",
  "print.size.option": "{count} pro Seite",
  "print.backs": "Rückseiten",
  "print.backs.about": "Drucke beidseitig, an der langen Kante gewendet.",
  "print.plain": "Schwarz-weiß",
  "print.plain.about": "Spart Tinte und lässt sich gut kopieren.",
  "print.rules": "Regeln",
  "print.rules.about": "Ein Blatt, das das Spiel erklärt.",
  "print.count":
    "Karten: {cards}. Bögen zum Ausschneiden: {sheets}. Sie passen auf A4 und auf Letter.",
  "paper.selection":
    "Nehmt für jedes Spiel die Karten von {sets} Zeilen. Haben zwei Zeilen denselben Eintrag, nehmt nur eine davon.",
  "paper.deal": "Mischt und gebt nach dieser Tabelle. Der Rest kommt verdeckt auf einen Stapel.",
  "paper.players": "Mitspielende",
  "paper.cards": "Karten pro Person",
  "paper.books":
    "Lege jeden Satz offen ab, sobald du ihn hast. Ist deine Hand leer, ziehe eine Karte. Liegen alle Sätze, gewinnt, wer die meisten hat.",
  "paper.suits": "Pik und Kreuz gelten als schwarz, Herz und Karo als rot.",
  "paper.key": "Was zusammengehört",
  "paper.qr": "Scanne das, um am Bildschirm zu spielen.",
};
