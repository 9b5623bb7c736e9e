// Spanish, model-made.

export default {
  "daily.beat": "¡Con las mismas cartas, has superado a Experto!",
  "daily.level": "Con las mismas cartas, Experto no lo hizo mejor.",
  "daily.behind": "Con las mismas cartas, Experto hizo más familias.",
  "daily.noPar": "No ha llegado el resultado de Experto.",
  "daily.tomorrow": "Mañana hay un reparto nuevo.",
  "daily.first": "Tu primer intento, ese mismo día.",
  "daily.counts":
    "Hoy todos reciben estas cartas. ¿Harás con ellas más familias que Experto? Este primer intento cuenta.",
  "daily.fun": "Solo por diversión: cuenta el primer intento, hecho ese día.",
  "daily.again": "Repetir por diversión",
  "daily.others": "Otros días",
  "daily.early": "Ese día aún no ha llegado.",
  "daily.clock": "Ese día aún no ha empezado en ningún sitio. Revisa la fecha de este dispositivo.",
  "daily.share": "Comparte tu resultado",
  "daily.share.about": "No nombra ninguna carta, así que no destripa nada.",
  "daily.me": "Yo:",
  "daily.them": "Experto:",
  "daily.copy": "Copiar texto",
  "daily.copied": "Texto copiado.",
  "daily.copyByHand": "El texto está seleccionado. Cópialo desde ahí.",
};
