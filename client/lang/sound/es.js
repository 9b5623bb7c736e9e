// Spanish.

export default {
  "speech.noVoice":
    "Mayores: este dispositivo no tiene voz propia en {language}. Añadid una en sus ajustes de voz.",
  "speech.noEngine":
    "Mayores: este navegador no puede hablar. Abrid el juego en otro navegador para oírlo.",
};
