// Spanish, model-made.

export default {
  "books.all": "Todas las familias",
};
