// German, model-made.

export default {
  "packs.choose": "Wähle deine Karten",
  "pack.cards.about": "Alle 52, vom Ass bis zum König.",
  "pack.creatures.about": "Bilder, ganz ohne Lesen.",
  "pack.short.about": "Ass bis Sieben, in wenigen Minuten.",
  "pack.families.about": "Sieben Familien. Frag nach jedem einzeln.",
  "pack.count.about": "Finde zur Zahl genauso viele Fische.",
  "pack.ten.about": "Finde zwei Zahlen, die zehn ergeben.",
  "packs.seats": "Zu klein für diesen Tisch: höchstens {most} Plätze.",
  "packs.own": "Deine eigenen Karten",
  "packs.own.about":
    "Lernwörter, Vokabeln, Rechnungen oder Emojis: Füge eine Liste ein, und sie wird zu Karten.",
  "packs.make": "Eigene Karten erstellen",
  "packs.edit": "Bearbeiten",
  "packs.share": "Teilen",
  "packs.keep": "Karten behalten",
  "packs.delete": "Löschen",
  "packs.delete.confirm": "„{name}“ von diesem Gerät löschen? Geteilte Links funktionieren weiter.",
  "packs.preview": "Die Karten",
  "packs.selection": "Jedes Spiel nimmt {sets} der {lines} Zeilen.",
  "packs.unsaved":
    "Die Karten sind nicht gespeichert: Der Speicher dieses Browsers ist voll oder gesperrt. Kopiere den Link oder speichere sie als Datei, um sie zu behalten.",
  "editor.list": "Deine Liste",
  "editor.example": "Hund, dog\nKatze, cat\n6 × 7 = 42\n🐟, Fisch",
  "editor.help":
    "Ein Eintrag pro Zeile ergibt gleiche Karten. Zwei ergeben Gegenstücke, vier eine Familie. Du kannst aus einer Tabelle einfügen.",
  "editor.titled": "„{title}“ gilt als Überschrift, nicht als Karten.",
  "editor.heading": "Die erste Zeile ist eine Überschrift",
  "editor.heading.about": "Ein Titel oder die Namen der Spalten.",
  "editor.title": "Name der Karten",
  "editor.kind": "Ein Satz sind",
  "editor.kind.usual": "Vier gleiche",
  "editor.kind.pairs": "Zwei gleiche",
  "editor.sets": "Zeilen pro Spiel",
  "editor.lang": "Wörter vorlesen auf",
  "editor.lang.none": "Sprache der Spielenden",
  "editor.save": "Karten speichern",
  "editor.useUnsaved": "Ohne Speichern weiter",
  "list.few": "Es braucht mindestens {fewest} Zeilen, und diese Liste hat {found}.",
  "list.many": "Zeile {line} ist zu viel: Es gehen höchstens {most} Zeilen.",
  "list.huge": "Das ist viel zu viel Text. Es gehen höchstens {most} kurze Zeilen.",
  "list.uneven":
    'Die Spalten sind ungleich: Zeile {line} hat {found}, die anderen haben {usual}. Enthält ein Eintrag ein Komma oder einen Strich, setze ihn in "Anführungszeichen".',
  "list.width": "Zeile {line} hat {found} Einträge. Möglich sind 1, 2 oder 4.",
  "list.long": "Zeile {line}: „{word}“ ist zu lang. Auf eine Karte passen {most} Zeichen.",
  "list.twice": "Zeile {line}: „{word}“ steht schon in Zeile {other}.",
  "list.quote":
    "Zeile {line} öffnet ein Anführungszeichen und schließt es nicht. Ein Eintrag muss in einer Zeile bleiben.",
  "share.about":
    "Alle Karten stecken in diesem Link. Wer ihn öffnet, kann allein spielen oder einen Tisch eröffnen, ohne Konto. In einer Klasse eröffnet jede Gruppe ihren eigenen.",
  "share.link": "Link zu den Karten",
  "share.file": "Als Datei speichern",
  "link.damaged":
    "Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.",
  "link.newer": "Dieser Link stammt von einer neueren Version als der dieses Servers.",
};
