// English.

export default {
  "hands.choose": "Hand them over, or say “Go fish!”",
  "hands.wrong": "Not quite. Look again!",
  "hands.give": "You have it! Tap it to hand it over.",
  "hands.refuse": "You have none. Tap the fish: “Go fish!”",
  "hands.fish": "Catch a card!",
  "hands.card": "Card {place} of {count}",
  "little.rank": "Your turn! Tap a card.",
  "little.seat": "Who has {wanted}? Tap a face.",
  "little.name": "{rank}!",
  "little.again": "Tap to play again!",
  "little.lock": "For grown-ups: show the tools",
  "little.hold": "Grown-ups: hold the lock for two seconds.",
  "little.wait": "Wait a little. The game starts soon!",
  "little.offline": "The game has stopped for a moment. Wait a little, or fetch a grown-up.",
  "little.cover": "{name}’s turn! Keep your finger on your picture.",
};
