// French, model-made.

export default {
  "daily.beat": "Avec les mêmes cartes, tu fais mieux qu’Expert !",
  "daily.level": "Avec les mêmes cartes, Expert n’a pas fait mieux.",
  "daily.behind": "Avec les mêmes cartes, Expert a fait plus de familles.",
  "daily.noPar": "Le résultat d’Expert n’est pas arrivé.",
  "daily.tomorrow": "Nouvelle donne demain.",
  "daily.first": "Ton premier essai, le jour même.",
  "daily.counts":
    "Aujourd’hui, tout le monde a ces cartes. Feras-tu plus de familles qu’Expert avec elles ? Ce premier essai compte.",
  "daily.fun": "Pour le plaisir : seul le premier essai, le jour même, compte.",
  "daily.again": "Rejouer pour le plaisir",
  "daily.others": "Autres jours",
  "daily.early": "Ce jour n’est pas encore arrivé.",
  "daily.clock": "Ce jour n’a encore commencé nulle part. Vérifie la date de cet appareil.",
  "daily.share": "Partage ton résultat",
  "daily.share.about": "Aucune carte n’y figure : rien n’est dévoilé.",
  "daily.me": "Moi :",
  "daily.them": "Expert :",
  "daily.copy": "Copier le texte",
  "daily.copied": "Texte copié.",
  "daily.copyByHand": "Le texte est sélectionné. Copie-le à partir de là.",
};
