// English.

export default {
  "daily.beat": "With the same cards, you beat Expert!",
  "daily.level": "With the same cards, Expert did no better.",
  "daily.behind": "With the same cards, Expert made more books.",
  "daily.noPar": "Expert’s result has not come.",
  "daily.tomorrow": "A new deal comes tomorrow.",
  "daily.first": "Your first try, on the day.",
  "daily.counts":
    "Everyone gets these cards today. Can you make more books with them than Expert did? This first try counts.",
  "daily.fun": "Just for fun: only a first try on the day counts.",
  "daily.again": "Play again for fun",
  "daily.others": "Other days",
  "daily.early": "That day has not come yet.",
  "daily.clock": "That day has not begun anywhere yet. Check this device’s date.",
  "daily.share": "Share your result",
  "daily.share.about": "It names no card, so it spoils nothing.",
  "daily.me": "Me:",
  "daily.them": "Expert:",
  "daily.copy": "Copy text",
  "daily.copied": "Text copied.",
  "daily.copyByHand": "The text is selected. Copy it from there.",
};
