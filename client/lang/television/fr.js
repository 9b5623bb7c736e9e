// French, model-made.

export default {
  "television.scan": "Scanne le code pour jouer",
  "television.game": "Cette partie",
  "television.wins": "Victoires",
  "television.books": "Total",
  "television.full": "La table est pleine",
  "television.locked": "La table est verrouillée",
};
