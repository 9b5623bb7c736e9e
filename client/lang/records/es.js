// Spanish, model-made.

export default {
  "records.about":
    "Aquí cuentan las partidas empezadas con Jugar, con las reglas habituales. No cuentan los duelos rápidos, los repartos del día, otras barajas ni las partidas con amigos. Un empate no es una victoria.",
  "records.recent": "Partidas recientes",
  "records.none": "Termina una partida y verás aquí su repetición.",
  "records.won": "Victoria contra {names}",
  "records.tied": "Empate, contra {names}",
  "records.lost": "Derrota contra {names}",
  "count.computers": { one: "{count} robot", other: "{count} robots" },
  "records.empty": "Aquí crecerán tus victorias, rachas y mejores partidas.",
  "records.games": "Partidas",
  "records.share": "Ganadas",
  "records.hits": "Aciertos al pedir",
  "records.streak": "Victorias seguidas",
  "records.longest": "Mejor racha",
  "records.chart": "Tus familias en las últimas partidas",
  "records.older": "Partidas anteriores, que no entran en rachas, aciertos ni gráfico: {number}.",
  "records.earlier": "Partidas anteriores",
  "records.friends": "Con amigos",
  "records.uncounted": "no cuenta arriba",
  "outcome.won": "Victoria",
  "outcome.tied": "Empate",
  "outcome.lost": "Derrota",
  transfer: "Llévatelos",
  "transfer.about":
    "Guarda tus récords y tus barajas en un archivo y cárgalo en otro dispositivo. Se suma a lo que haya, sin contar nada dos veces.",
  "transfer.save": "Guardar en un archivo",
  "transfer.load": "Cargar un archivo",
  "transfer.loaded":
    "Cargado. Partidas nuevas: {games}. Repartos del día: {days}. Barajas: {packs}.",
  "transfer.known": "Cargado. No tenía récords ni barajas nuevos para este dispositivo.",
  "transfer.unsaved":
    "Cargado, pero este navegador no ha podido guardarlo todo. Conserva el archivo.",
  "transfer.wrong": "Ese archivo no contiene récords de este juego. No ha cambiado nada.",
  "transfer.damaged":
    "El archivo está dañado. No ha cambiado nada. Guarda uno nuevo en el otro dispositivo.",
  "transfer.newer": "El archivo es de una versión más nueva del juego. No ha cambiado nada.",
  "transfer.large": "Un archivo de récords puede tener {size} MB como mucho. No ha cambiado nada.",
  "records.shared": "Pasar y jugar: {names}",
  "records.wonBy": "Victoria de {names}",
};
