// English.

export default {
  "books.all": "All the books",
};
