// French, model-made.

export default {
  "daily.beat": "Tu fais mieux qu’Expert à ta place !",
  "daily.level": "Exactement comme Expert à ta place.",
  "daily.behind": "Expert fait mieux à ta place.",
  "daily.noPar": "Le résultat d’Expert n’est pas arrivé.",
  "daily.tomorrow": "Nouvelle donne demain.",
  "daily.first": "Ton premier essai, le jour même.",
  "daily.counts": "La donne du jour est la même pour tous. Ce premier essai compte.",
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
