// German, model-made.

export default {
  "daily.beat": "Mit denselben Karten übertriffst du den Experten!",
  "daily.level": "Mit denselben Karten war der Experte nicht besser.",
  "daily.behind": "Mit denselben Karten holte der Experte mehr Sätze.",
  "daily.noPar": "Das Ergebnis des Experten fehlt noch.",
  "daily.tomorrow": "Morgen gibt es neue Karten.",
  "daily.first": "Dein erster Versuch an diesem Tag.",
  "daily.counts":
    "Heute haben alle diese Karten. Schaffst du damit mehr Sätze als der Experte? Dieser erste Versuch zählt.",
  "daily.fun": "Nur zum Spaß: Es zählt der erste Versuch am Tag selbst.",
  "daily.again": "Zum Spaß nochmal",
  "daily.others": "Andere Tage",
  "daily.early": "Dieser Tag ist noch nicht da.",
  "daily.clock": "Dieser Tag hat noch nirgends begonnen. Prüfe das Datum dieses Geräts.",
  "daily.share": "Ergebnis teilen",
  "daily.share.about": "Es nennt keine Karte und verrät also nichts.",
  "daily.me": "Ich:",
  "daily.them": "Experte:",
  "daily.copy": "Text kopieren",
  "daily.copied": "Text kopiert.",
  "daily.copyByHand": "Der Text ist markiert. Kopiere ihn von dort.",
};
