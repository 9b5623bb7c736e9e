// French, model-made.

export default {
  "records.about":
    "Ici comptent les parties lancées avec Jouer, aux règles habituelles. Les duels rapides, les donnes du jour, les autres jeux et les parties entre amis ne comptent pas. Une égalité n’est pas une victoire.",
  "records.recent": "Parties récentes",
  "records.none": "Termine une partie pour la revoir ici.",
  "records.won": "Victoire contre {names}",
  "records.tied": "Égalité, contre {names}",
  "records.lost": "Défaite contre {names}",
  "count.computers": { one: "{count} robot", other: "{count} robots" },
  "records.empty": "Tes victoires, tes séries et tes meilleures parties s’afficheront ici.",
  "records.games": "Parties",
  "records.share": "Gagnées",
  "records.hits": "Demandes réussies",
  "records.streak": "Victoires de suite",
  "records.longest": "Meilleure série",
  "records.chart": "Tes familles aux dernières parties",
  "records.older": "Parties plus anciennes, hors séries, réussite et graphique : {number}.",
  "records.earlier": "Parties précédentes",
  "records.friends": "Entre amis",
  "records.uncounted": "non comptée plus haut",
  "outcome.won": "Victoire",
  "outcome.tied": "Égalité",
  "outcome.lost": "Défaite",
  transfer: "Emporte-les",
  "transfer.about":
    "Enregistre tes records et tes propres jeux dans un fichier, puis charge-le sur un autre appareil. Il s’ajoute à ce qui s’y trouve, sans rien compter deux fois.",
  "transfer.save": "Enregistrer un fichier",
  "transfer.load": "Charger un fichier",
  "transfer.loaded":
    "Chargé. Nouvelles parties : {games}. Donnes du jour : {days}. Jeux : {packs}.",
  "transfer.known": "Chargé. Aucun record ni jeu nouveau pour cet appareil.",
  "transfer.unsaved": "Chargé, mais ce navigateur n’a pas pu tout garder. Conserve le fichier.",
  "transfer.wrong": "Ce fichier ne contient pas de records de ce jeu. Rien n’a changé.",
  "transfer.damaged":
    "Ce fichier est abîmé. Rien n’a changé. Enregistres-en un nouveau sur l’autre appareil.",
  "transfer.newer": "Ce fichier vient d’une version plus récente du jeu. Rien n’a changé.",
  "transfer.large": "Un fichier de records fait {size} Mo au plus. Rien n’a changé.",
  "records.shared": "Chacun son tour : {names}",
  "records.wonBy": "Victoire de {names}",
};
