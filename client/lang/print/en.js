// English.

export default {
  "print.size": "Size of the cards",
  "print.size.option": "{count} to a page",
  "print.backs": "Backs",
  "print.backs.about": "Print on both sides, flipping on the long edge.",
  "print.plain": "Black and white",
  "print.plain.about": "Uses less ink, and copies well.",
  "print.rules": "Rules",
  "print.rules.about": "A sheet that says how to play.",
  "print.count": "Cards: {cards}. Sheets to cut up: {sheets}. They fit both A4 and Letter paper.",
  "paper.selection":
    "Take the cards of {sets} lines for each game. Where two lines share an item, take only one of them.",
  "paper.deal": "Shuffle, and deal as this table says. Put the rest face down in a pile.",
  "paper.players": "Players",
  "paper.cards": "Cards each",
  "paper.books":
    "Lay each book face up as soon as you have it. If your hand is empty, draw a card. When all the books are down, whoever has the most wins.",
  "paper.suits": "Spades and clubs count as black, and hearts and diamonds as red.",
  "paper.key": "What goes together",
  "paper.qr": "Scan this to play on a screen.",
};
