// Arabic, model-made.

export default {
  "books.all": "كل المجموعات",
};
