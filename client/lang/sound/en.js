// English.

export default {
  "speech.noVoice":
    "Grown-ups: this device has no voice of its own for {language}, so those words are not spoken. You can add one in the device’s speech settings.",
  "speech.noEngine":
    "Grown-ups: this browser cannot speak. Open the game in another browser to hear it.",
};
