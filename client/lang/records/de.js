// German, model-made.

export default {
  "records.about":
    "Hier zählen Spiele, die mit „Spielen“ nach den üblichen Regeln begannen. Schnelle Duelle, Tagesspiele, andere Karten und Spiele mit Freunden zählen nicht. Ein Gleichstand ist kein Sieg.",
  "records.recent": "Letzte Spiele",
  "records.none": "Beende ein Spiel, dann steht hier seine Wiederholung.",
  "records.won": "Sieg gegen {names}",
  "records.tied": "Gleichstand, gegen {names}",
  "records.lost": "Niederlage gegen {names}",
  "count.computers": { one: "{count} Computer", other: "{count} Computer" },
  "records.empty": "Hier wachsen deine Siege, Serien und besten Spiele.",
  "records.games": "Spiele",
  "records.share": "Gewonnen",
  "records.hits": "Treffer beim Fragen",
  "records.streak": "Siege in Folge",
  "records.longest": "Längste Serie",
  "records.chart": "Deine Sätze in den letzten Spielen",
  "records.older": "Frühere Spiele, die in Serien, Treffern und Diagramm fehlen: {number}.",
  "records.earlier": "Frühere Spiele",
  "records.friends": "Mit Freunden",
  "records.uncounted": "oben nicht gezählt",
  "outcome.won": "Sieg",
  "outcome.tied": "Gleichstand",
  "outcome.lost": "Niederlage",
  transfer: "Zum Mitnehmen",
  "transfer.about":
    "Speichere deine Rekorde und eigenen Karten in einer Datei und lade sie auf einem anderen Gerät. Sie kommen zum Vorhandenen hinzu, und nichts zählt doppelt.",
  "transfer.save": "In Datei speichern",
  "transfer.load": "Datei laden",
  "transfer.loaded": "Geladen. Neue Spiele: {games}. Tagesspiele: {days}. Kartensätze: {packs}.",
  "transfer.known": "Geladen. Rekorde und Karten darin waren alle schon da.",
  "transfer.unsaved":
    "Geladen, aber dieser Browser konnte nicht alles speichern. Behalte die Datei.",
  "transfer.wrong": "Das ist keine Rekord-Datei dieses Spiels. Nichts wurde geändert.",
  "transfer.damaged":
    "Die Datei ist beschädigt. Nichts wurde geändert. Speichere auf dem anderen Gerät eine neue.",
  "transfer.newer": "Die Datei stammt aus einer neueren Version des Spiels. Nichts wurde geändert.",
  "transfer.large": "Eine Rekord-Datei darf höchstens {size} MB groß sein. Nichts wurde geändert.",
  "records.shared": "Abwechselnd spielen: {names}",
  "records.wonBy": "Sieg für {names}",
};
