// French, model-made.

export default {
  "calendar.back": "Mois précédent",
  "calendar.forward": "Mois suivant",
  "calendar.days": "Jours joués",
  "calendar.streak": "Jours de suite",
  "calendar.longest": "Meilleure série",
  "calendar.played": "Joué",
  "calendar.matched": "Aussi bien qu’Expert, ou mieux",
  "calendar.about":
    "Chaque jour, la même donne pour tous, et ton premier essai compte. Choisis un jour passé pour le jouer pour le plaisir.",
  "suggest.winning": "Tu maîtrises ce niveau.",
  "suggest.crowd": "À une grande table, il y a beaucoup à retenir.",
  "suggest.losing": "Savoir qui a demandé quoi, ça aide.",
  "suggest.level": "Essaie le niveau {level}",
  "suggest.fewer": { one: "Jouer contre {count} robot", other: "Jouer contre {count} robots" },
  "suggest.aid": "Jouer avec l’aide-mémoire",
  "daily.streak": { one: "{count} jour de suite", other: "{count} jours de suite" },
  unfinished: "Parties en cours",
};
