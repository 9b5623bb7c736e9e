// French, model-made.

export default {
  "print.size": "Taille des cartes",
  "print.size.option": "{count} par page",
  "print.backs": "Dos",
  "print.backs.about": "Imprime en recto verso, sur le bord long.",
  "print.plain": "Noir et blanc",
  "print.plain.about": "Prend moins d’encre et se photocopie bien.",
  "print.rules": "Règles",
  "print.rules.about": "Une feuille qui explique comment jouer.",
  "print.count":
    "Cartes : {cards}. Feuilles à découper : {sheets}. Elles tiennent sur du A4 comme sur du Letter.",
  "paper.selection":
    "Prenez pour chaque partie les cartes de {sets} lignes. Si deux lignes ont un élément commun, n’en prenez qu’une.",
  "paper.deal": "Mélangez, et distribuez selon ce tableau. Posez le reste en pioche, face cachée.",
  "paper.players": "Joueurs",
  "paper.cards": "Cartes chacun",
  "paper.books":
    "Pose chaque famille dès que tu l’as. Si ta main est vide, pioche une carte. Quand toutes les familles sont posées, qui en a le plus gagne.",
  "paper.suits": "Pique et trèfle comptent pour noir, cœur et carreau pour rouge.",
  "paper.key": "Ce qui va ensemble",
  "paper.qr": "Scanne ce code pour jouer sur un écran.",
};
