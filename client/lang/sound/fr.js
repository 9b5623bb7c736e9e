// French.

export default {
  "speech.noVoice":
    "Pour les grands : cet appareil n’a pas de voix à lui en {language}, donc ces mots ne sont pas dits. On peut en ajouter une dans ses réglages de synthèse vocale.",
  "speech.noEngine":
    "Pour les grands : ce navigateur ne sait pas parler. Ouvrir le jeu dans un autre navigateur pour l’entendre.",
};
