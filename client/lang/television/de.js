// German, model-made.

export default {
  "television.scan": "Code scannen und mitspielen",
  "television.game": "Dieses Spiel",
  "television.wins": "Siege",
  "television.books": "Insgesamt",
  "television.full": "Der Tisch ist voll",
  "television.locked": "Der Tisch ist gesperrt",
};
