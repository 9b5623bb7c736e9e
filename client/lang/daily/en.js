// English.

export default {
  "daily.beat": "You beat what Expert makes from your seat!",
  "daily.level": "Just what Expert makes from your seat.",
  "daily.behind": "Expert makes more from your seat.",
  "daily.noPar": "Expert’s result has not come.",
  "daily.tomorrow": "A new deal comes tomorrow.",
  "daily.first": "Your first try, on the day.",
  "daily.counts": "Today’s deal is the same for everyone. This first try counts.",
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
