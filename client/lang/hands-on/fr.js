// French.

export default {
  "hands.choose": "Donne ce qu’on te demande, ou dis « Pioche ! »",
  "hands.wrong": "Pas tout à fait. Regarde encore !",
  "hands.give": "Tu as cette carte ! Touche-la pour la donner.",
  "hands.refuse": "Tu n’en as pas. Touche le poisson : « Pioche ! »",
  "hands.fish": "Pêche une carte !",
  "hands.card": "Carte {place} sur {count}",
  "little.rank": "À toi ! Touche une carte.",
  "little.seat": "Qui a {wanted} ? Touche un visage.",
  "little.name": "{rank} !",
  "little.again": "Touche pour rejouer !",
  "little.lock": "Pour les grands : afficher les outils",
  "little.hold": "Pour les grands : maintenir le cadenas deux secondes.",
  "little.wait": "Attends un peu. Le jeu va commencer !",
  "little.offline": "Le jeu s’est arrêté un instant. Attends un peu, ou appelle un grand.",
  "little.cover": "À toi, {name} ! Garde le doigt sur ton image.",
};
