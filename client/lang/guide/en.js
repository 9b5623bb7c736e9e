// English.

export default {
  "guide.back": "Back to the game",
  "guide.aim": "The aim",
  "guide.aim.text": "Collect more books than anyone else. {book}",
  "guide.rules": "The rules",
  "guide.rules.1":
    "Everyone is dealt seven cards, or five if four or more are playing. The rest lie face down in the pile.",
  "guide.rules.2": "On your turn, ask one player for a rank that you already hold.",
  "guide.rules.3": "If they have any, they hand over all of them, and you ask again.",
  "guide.rules.4":
    "If they have none, they say “Go fish!” and you draw a card. If it is the rank you asked for, you show it and ask again. Otherwise your turn is over.",
  "guide.rules.5":
    "Books go down by themselves. When all {books} are down, the most books wins, and equal scores tie.",
  "guide.controls": "The controls",
  "guide.controls.1":
    "In the quick duel there is a button for each rank in your hand, and one tap asks for it. New round, in the menu, deals again.",
  "guide.controls.2":
    "At the other tables, drag a card onto a player. Or tap a card, tap a player, then tap Ask. Against computers, tap the water to hurry them.",
  "guide.controls.3":
    "With a keyboard, Tab and the arrow keys move, Enter or Space picks, and Escape cancels.",
  "guide.controls.4": "At a table, H reads out your hand and S the scores.",
  "guide.example": "An example",
  "guide.example.held": "You hold",
  "guide.example.given": "Juno gives",
  "guide.example.book": "A book!",
  "guide.example.text":
    "You hold {held}, so you ask Juno for {wanted}. Juno has {given} to hand over. Together they go down as your book, and because your ask worked, you take another turn.",
  "guide.rules.2.matches": "On your turn, ask one player for the partner of a card that you hold.",
  "guide.rules.2.families":
    "On your turn, ask one player for one card that you lack, of a family that you hold.",
  "guide.rules.3.families": "If they have it, they hand it over, and you ask again.",
  "guide.rules.4.cut":
    "If not, they say “Go fish!” and you draw a card. If it is the one you asked for, you show it and ask again. Otherwise your turn is over.",
  "guide.short": "This pack is short, so a hand may be dealt fewer cards.",
  "guide.controls.2.families":
    "At this table, tap a family, tap the card that you want, tap a player, then tap Ask. Cancel clears your choice.",
  "guide.questions.2.answer.cut":
    "The card drawn was the very one that had been asked for. Any other card ends the turn, even one that completes a book.",
  "guide.questions.4.answer.cut":
    "Only a card that goes with one in your own hand. So every ask tells the table something: listen to what the others ask for.",
  "guide.questions": "Common questions",
  "guide.questions.1": "What is a book?",
  "guide.questions.1.answer": "{book} It scores one point and can never be taken from you.",
  "guide.questions.2": "Why did a turn go on after a draw?",
  "guide.questions.2.answer":
    "The card drawn was the very rank that had been asked for. Any other card ends the turn, even one that completes a book.",
  "guide.questions.3": "What happens when a hand is empty?",
  "guide.questions.3.answer":
    "That player draws a card as their turn starts. If the pile is empty too, they are out, but their books still count.",
  "guide.questions.4": "Which ranks may I ask for?",
  "guide.questions.4.answer":
    "Only those in your own hand. So every ask tells the table something: listen to what the others ask for.",
  "guide.questions.5": "Can a game end before all the books are down?",
  "guide.questions.5.answer":
    "Not in the quick duel. With more players, a whole round of misses on an empty pile is a stalemate. The classic table also stops when there is nobody left to ask.",
  "guide.questions.6": "Is anything at stake?",
  "guide.questions.6.answer": "No. There is no money, no betting and nothing to buy.",
  duel: "Quick duel",
  "guide.recall.1":
    "Pick a card and a player, then tap your card’s partner among four. That takes the place of Ask. The keys 1 to 4 choose too.",
  "guide.recall.2":
    "If you choose another, nobody is asked. Everyone sees the right pair, you draw a card, and your turn is over.",
  "guide.recall.3":
    "At the end, only you see your pairs to practise. The next game at this table brings them back.",
};
