// German.

export default {
  "speech.noVoice":
    "Für Erwachsene: Diesem Gerät fehlt eine Stimme für {language}. Sie lässt sich in seinen Einstellungen laden.",
  "speech.noEngine":
    "Für Erwachsene: Dieser Browser kann nicht sprechen. In einem anderen Browser ist das Spiel zu hören.",
};
