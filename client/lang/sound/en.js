// English.

export default {
  "speech.noVoice":
    "Grown-ups: this device has no voice of its own for {language}. Add one in its speech settings.",
  "speech.noEngine":
    "Grown-ups: this browser cannot speak. Open the game in another browser to hear it.",
};
