// French, model-made.

export default {
  "books.all": "Toutes les familles",
};
