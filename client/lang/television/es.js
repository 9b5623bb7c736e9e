// Spanish, model-made.

export default {
  "television.scan": "Escanea el código para unirte",
  "television.game": "Esta partida",
  "television.wins": "Victorias",
  "television.books": "Total",
  "television.full": "La mesa está llena",
  "television.locked": "La mesa está cerrada",
};
