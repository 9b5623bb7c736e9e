// English.

export default {
  "television.scan": "Scan the code to join",
  "television.game": "This game",
  "television.wins": "Wins",
  "television.books": "Books in all",
  "television.full": "The table is full",
  "television.locked": "The table is locked",
};
