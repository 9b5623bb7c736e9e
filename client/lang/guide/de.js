// German, model-made.

export default {
  "guide.back": "Zurück zum Spiel",
  "guide.aim": "Das Ziel",
  "guide.aim.text": "Sammle mehr Sätze als alle anderen. {book}",
  "guide.rules": "Die Regeln",
  "guide.rules.1":
    "Alle bekommen sieben Karten, ab vier Spielern fünf. Der Rest liegt verdeckt im Stapel.",
  "guide.rules.2": "Wenn du dran bist, frag eine Person nach einem Wert, den du schon hast.",
  "guide.rules.3": "Hat sie welche, gibt sie dir alle, und du fragst noch einmal.",
  "guide.rules.4":
    "Hat sie keine, sagt sie „Geh angeln!“, und du ziehst eine Karte. Ist es der gesuchte Wert, zeigst du sie und fragst weiter. Sonst ist dein Zug vorbei.",
  "guide.rules.5":
    "Sätze werden von selbst abgelegt. Liegen alle {books}, gewinnt, wer die meisten hat. Gleich viele sind ein Gleichstand.",
  "guide.controls": "Die Bedienung",
  "guide.controls.1":
    "Im schnellen Duell gibt es für jeden Wert auf deiner Hand eine Taste, und ein Tippen fragt danach. „Neue Runde“ im Menü teilt neu aus.",
  "guide.controls.2":
    "An den anderen Tischen ziehst du eine Karte auf jemanden. Oder du tippst auf eine Karte, auf jemanden und dann auf Fragen. Gegen Computer tippst du aufs Wasser, um vorzuspulen.",
  "guide.controls.3":
    "Mit der Tastatur bewegen Tab und die Pfeiltasten, Eingabe oder Leertaste wählt, und Esc bricht ab.",
  "guide.controls.4": "Am Tisch liest H deine Karten vor und S den Spielstand.",
  "guide.example": "Ein Beispiel",
  "guide.example.held": "Du hast",
  "guide.example.given": "Juno gibt",
  "guide.example.book": "Ein Satz!",
  "guide.example.text":
    "Du hast {held} und bittest Juno um {wanted}. Juno gibt dir {given}. Zusammen legst du sie als Satz ab, und weil deine Frage ein Treffer war, bist du noch einmal dran.",
  "guide.rules.2.matches":
    "Wenn du dran bist, frag jemanden nach dem Gegenstück zu einer deiner Karten.",
  "guide.rules.2.families":
    "Wenn du dran bist, frag jemanden nach einer Karte, die dir in einer deiner Familien fehlt.",
  "guide.rules.3.families": "Wer sie hat, gibt sie dir, und du fragst noch einmal.",
  "guide.rules.4.cut":
    "Sonst heißt es „Geh angeln!“, und du ziehst eine Karte. Ist es die erfragte, zeigst du sie und fragst noch einmal. Andernfalls ist dein Zug vorbei.",
  "guide.short": "Dieses Kartenspiel ist kurz, daher gibt es vielleicht weniger Handkarten.",
  "guide.controls.2.families":
    "Tippe an diesem Tisch auf eine Familie, die gewünschte Karte, eine Person und dann auf Fragen. Abbrechen löscht die Auswahl.",
  "guide.questions.2.answer.cut":
    "Die gezogene Karte war genau die erfragte. Jede andere beendet den Zug, auch wenn sie einen Satz vervollständigt.",
  "guide.questions.4.answer.cut":
    "Nur nach einer Karte, die zu einer auf deiner Hand gehört. Jede Frage verrät also etwas: Hör den anderen zu.",
  "guide.questions": "Häufige Fragen",
  "guide.questions.1": "Was ist ein Satz?",
  "guide.questions.1.answer": "{book} Er zählt einen Punkt, und niemand kann ihn dir nehmen.",
  "guide.questions.2": "Warum ging ein Zug nach dem Ziehen weiter?",
  "guide.questions.2.answer":
    "Die gezogene Karte hatte genau den gesuchten Wert. Jede andere beendet den Zug, selbst wenn sie einen Satz vollendet.",
  "guide.questions.3": "Was passiert bei einer leeren Hand?",
  "guide.questions.3.answer":
    "Man zieht zu Beginn seines Zuges eine Karte. Ist auch der Stapel leer, ist man raus, aber die Sätze zählen weiter.",
  "guide.questions.4": "Nach welchen Werten darf ich fragen?",
  "guide.questions.4.answer":
    "Nur nach denen auf deiner Hand. Jede Frage verrät also etwas: Hör zu, wonach die anderen fragen.",
  "guide.questions.5": "Kann ein Spiel enden, bevor alle Sätze liegen?",
  "guide.questions.5.answer":
    "Im schnellen Duell nicht. Mit mehr Spielern ist eine ganze Runde ohne Treffer bei leerem Stapel ein Patt. Der klassische Tisch endet auch, wenn niemand mehr zu fragen ist.",
  "guide.questions.6": "Geht es um einen Einsatz?",
  "guide.questions.6.answer": "Nein. Es gibt kein Geld, keine Wetten und nichts zu kaufen.",
  duel: "Schnelles Duell",
  "guide.recall.1":
    "Wähle eine Karte und eine Person und tippe dann unter vieren auf das Gegenstück deiner Karte. Damit ist gefragt. Die Tasten 1 bis 4 gehen auch.",
  "guide.recall.2":
    "Wählst du ein anderes, wird niemand gefragt. Alle sehen das richtige Paar, du ziehst eine Karte, und dein Zug ist vorbei.",
  "guide.recall.3":
    "Am Ende siehst nur du deine Paare zum Üben. Im nächsten Spiel an diesem Tisch kommen sie wieder.",
};
