// Spanish, model-made.

export default {
  "calendar.back": "Mes anterior",
  "calendar.forward": "Mes siguiente",
  "calendar.days": "Días jugados",
  "calendar.streak": "Días seguidos",
  "calendar.longest": "Mejor racha",
  "calendar.played": "Jugado",
  "calendar.matched": "Igual o mejor que Experto",
  "calendar.about":
    "Cada día hay un mismo reparto para todos, y cuenta tu primer intento. Elige un día pasado para jugarlo por diversión.",
  "suggest.winning": "Ya dominas este nivel.",
  "suggest.crowd": "En una mesa grande hay mucho que recordar.",
  "suggest.losing": "Ayuda saber quién pidió qué.",
  "suggest.level": "Prueba el nivel {level}",
  "suggest.fewer": { one: "Jugar contra {count} robot", other: "Jugar contra {count} robots" },
  "suggest.aid": "Jugar con ayuda de memoria",
  "daily.streak": { one: "{count} día seguido", other: "{count} días seguidos" },
  unfinished: "Partidas sin terminar",
};
