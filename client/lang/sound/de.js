// German.

export default {
  "speech.noVoice":
    "Für Erwachsene: Dieses Gerät hat keine eigene Stimme für {language}, darum bleiben diese Wörter stumm. In seinen Einstellungen zur Sprachausgabe lässt sich eine hinzufügen.",
  "speech.noEngine":
    "Für Erwachsene: Dieser Browser kann nicht sprechen. In einem anderen Browser ist das Spiel zu hören.",
};
