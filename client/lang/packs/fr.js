// French, model-made.

export default {
  "packs.choose": "Choisis un jeu",
  "pack.cards.about": "Les 52, de l’as au roi.",
  "pack.creatures.about": "Des images, rien à lire.",
  "pack.short.about": "De l’as au sept, en quelques minutes.",
  "pack.families.about": "Demande chacun par son nom.",
  "pack.count.about": "Associe un nombre à autant de poissons.",
  "pack.ten.about": "Trouve deux nombres qui font dix.",
  "packs.seats": "Trop petit pour cette table : {most} places au plus.",
  "packs.own": "Tes jeux",
  "packs.own.about":
    "Mots, vocabulaire, calculs ou émojis : colle une liste, elle devient des cartes.",
  "packs.make": "Crée ton jeu",
  "packs.edit": "Modifier",
  "packs.share": "Partager",
  "packs.keep": "Garder ce jeu",
  "packs.delete": "Supprimer",
  "packs.delete.confirm": "Supprimer « {name} » de cet appareil ? Ses liens marcheront encore.",
  "packs.preview": "Les cartes",
  "packs.selection": "Chaque partie prend {sets} des {lines} lignes.",
  "packs.unsaved":
    "Le jeu n’est pas enregistré : le stockage de ce navigateur est plein ou bloqué. Pour le garder, copie son lien ou enregistre-le dans un fichier.",
  "editor.list": "Ta liste",
  "editor.example": "chien, dog\nchat, cat\n6 × 7 = 42\n🐟, poisson",
  "editor.help":
    "Un élément par ligne donne des cartes pareilles. Deux donnent des partenaires, et quatre une famille. Tu peux coller depuis un tableur.",
  "editor.titled": "« {title} » est lu comme un titre, pas comme des cartes.",
  "editor.heading": "La première ligne est un titre",
  "editor.heading.about": "Un titre, ou le nom des colonnes.",
  "editor.title": "Nom du jeu",
  "editor.kind": "Une famille, c’est",
  "editor.kind.usual": "Quatre pareilles",
  "editor.kind.pairs": "Deux pareilles",
  "editor.sets": "Lignes par partie",
  "editor.lang": "Prononcer les mots en",
  "editor.lang.none": "La langue de chaque joueur",
  "editor.save": "Enregistrer le jeu",
  "editor.useUnsaved": "Continuer sans enregistrer",
  "list.few": "Il faut au moins {fewest} lignes, et cette liste en a {found}.",
  "list.many": "La ligne {line} est de trop : un jeu prend {most} lignes au plus.",
  "list.huge": "C’est beaucoup trop de texte. Un jeu prend {most} lignes courtes au plus.",
  "list.uneven":
    'Les colonnes sont inégales : la ligne {line} en a {found}, et les autres {usual}. Si un élément contient une virgule ou un tiret, mets-le entre "guillemets".',
  "list.width": "La ligne {line} a {found} éléments. Une ligne en prend 1, 2 ou 4.",
  "list.long":
    "Ligne {line} : « {word} » est trop long. Une carte prend {most} caractères au plus.",
  "list.twice": "Ligne {line} : « {word} » est déjà à la ligne {other}.",
  "list.quote":
    "La ligne {line} ouvre des guillemets sans les fermer. Un élément doit tenir sur une ligne.",
  "share.about":
    "Tout le jeu tient dans ce lien. Qui l’ouvre peut jouer seul ou ouvrir une table, sans compte. Pour toute une classe, chaque groupe ouvre la sienne.",
  "share.link": "Lien vers le jeu",
  "share.file": "Enregistrer un fichier",
  "link.damaged": "Le lien de ce jeu est abîmé ou coupé. Redemande-le.",
  "link.newer": "Ce lien vient d’une version plus récente que celle de ce serveur.",
};
