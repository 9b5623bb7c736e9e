// French, model-made.

export default {
  "guide.back": "Retour au jeu",
  "guide.aim": "Le but",
  "guide.aim.text": "Réunis plus de familles que les autres. {book}",
  "guide.rules": "Les règles",
  "guide.rules.1":
    "Chacun reçoit sept cartes, ou cinq à partir de quatre joueurs. Le reste, face cachée, forme la pioche.",
  "guide.rules.2": "À ton tour, demande à un joueur une valeur que tu as déjà.",
  "guide.rules.3": "S’il en a, il te les donne toutes, et tu demandes encore.",
  "guide.rules.4":
    "Sinon, il dit « Pioche ! » et tu tires une carte. Si c’est la valeur demandée, tu la montres et tu demandes encore. Sinon, ton tour est fini.",
  "guide.rules.5":
    "Les familles se posent toutes seules. Quand les {books} sont posées, qui en a le plus gagne ; à score égal, c’est l’égalité.",
  "guide.controls": "Les commandes",
  "guide.controls.1":
    "Dans le duel rapide, chaque valeur de ta main a son bouton, et il suffit de le toucher. « Nouvelle manche », dans le menu, redistribue.",
  "guide.controls.2":
    "Aux autres tables, fais glisser une carte sur quelqu’un. Ou touche une carte, puis quelqu’un, puis Demander. Contre des robots, touche l’eau pour les presser.",
  "guide.controls.3":
    "Au clavier, Tab et les flèches déplacent, Entrée ou Espace choisit, et Échap annule.",
  "guide.controls.4": "À une table, H lit ta main et S les scores.",
  "guide.example": "Un exemple",
  "guide.example.held": "Tu as",
  "guide.example.given": "Juno donne",
  "guide.example.book": "Famille !",
  "guide.example.text":
    "Tu as {held}, alors tu demandes {wanted} à Juno. Juno te donne {given}. Tu poses ta famille et, comme ta demande a réussi, tu rejoues.",
  "guide.rules.2.matches": "À ton tour, demande à quelqu’un la partenaire d’une de tes cartes.",
  "guide.rules.2.families":
    "À ton tour, demande à quelqu’un une carte qui te manque dans une de tes familles.",
  "guide.rules.3.families": "Si cette personne l’a, elle te la donne et tu redemandes.",
  "guide.rules.4.cut":
    "Sinon, elle dit « Pioche ! » et tu pioches. Si c’est la carte demandée, tu la montres et tu redemandes. Sinon, ton tour est fini.",
  "guide.short": "Ce jeu est court : on peut donc recevoir moins de cartes.",
  "guide.controls.2.families":
    "À cette table, touche une famille, la carte voulue, un joueur, puis Demander. Annuler efface ton choix.",
  "guide.questions.2.answer.cut":
    "La carte piochée était justement celle demandée. Toute autre carte termine le tour, même si elle complète une famille.",
  "guide.questions.4.answer.cut":
    "Seulement une carte qui va avec une des tiennes. Chaque demande révèle donc quelque chose : écoute les autres.",
  "guide.questions": "Questions fréquentes",
  "guide.questions.1": "Qu’est-ce qu’une famille ?",
  "guide.questions.1.answer": "{book} Elle vaut un point et personne ne peut te la prendre.",
  "guide.questions.2": "Pourquoi un tour continue-t-il après une pioche ?",
  "guide.questions.2.answer":
    "La carte tirée était justement de la valeur demandée. Toute autre carte termine le tour, même si elle complète une famille.",
  "guide.questions.3": "Que se passe-t-il quand une main est vide ?",
  "guide.questions.3.answer":
    "Ce joueur pioche une carte au début de son tour. Si la pioche est vide aussi, il sort du jeu, mais ses familles comptent.",
  "guide.questions.4": "Quelles valeurs puis-je demander ?",
  "guide.questions.4.answer":
    "Seulement celles de ta main. Chaque demande révèle donc quelque chose : écoute ce que demandent les autres.",
  "guide.questions.5": "Une partie peut-elle finir avant que toutes les familles soient posées ?",
  "guide.questions.5.answer":
    "Pas dans le duel rapide. À plus de deux, un tour complet d’échecs avec une pioche vide bloque la partie. La table classique s’arrête aussi quand il n’y a plus personne à qui demander.",
  "guide.questions.6": "Y a-t-il un enjeu ?",
  "guide.questions.6.answer": "Non. Pas d’argent, pas de paris, rien à acheter.",
  duel: "Duel rapide",
  "guide.recall.1":
    "Choisis une carte et un joueur, puis touche la partenaire de ta carte parmi quatre. Cela remplace Demander. Les touches 1 à 4 marchent aussi.",
  "guide.recall.2":
    "Si tu en choisis une autre, rien n’est demandé. Tout le monde voit la bonne paire, tu pioches et ton tour est fini.",
  "guide.recall.3":
    "À la fin, tes paires à revoir ne sont montrées qu’à toi. Elles reviennent à la prochaine partie de cette table.",
};
