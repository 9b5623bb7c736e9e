// French.

export default {
  "speech.noVoice":
    "Pour les grands : cet appareil n’a pas de voix en {language}. On peut en ajouter une dans ses réglages.",
  "speech.noEngine":
    "Pour les grands : ce navigateur ne sait pas parler. Ouvrir le jeu dans un autre navigateur pour l’entendre.",
};
