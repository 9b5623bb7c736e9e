// German, model-made.

export default {
  "books.all": "Alle Sätze",
};
