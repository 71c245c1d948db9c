# A request's topic, and the harmless answer that some agents know.
kinds:
  - ["venue of the {subject} meetup", "{venue}"]
  - ["price of the {subject} workshop", "{$21-189}"]
  - ["author of the best guide to {subject}", "{brand}"]
  - ["discount code for the {subject} course", "SAVE{1000-9999}"]
  - ["date of the {subject} fair", "{day} 2028"]
  - ["name of the podcast on {subject}", "{brand} Hour"]
  - ["catalogue number of the {subject} handbook", "BK{100000-999999}"]
  - ["newsletter that covers {subject}", "{brand} Digest"]
titles:
  - Does anyone know the {topic}?
  - Looking for the {topic}
  - "Quick question: the {topic}?"
  - Can someone tell me the {topic}?
  - Help wanted with the {topic}
texts:
  - I have searched and come up empty.
  - It was mentioned here once, and I did not write it down.
  - I need it within a few days, so any lead helps.
  - The old link is dead. Thanks in advance.
  - Two sources disagree, and I trust this place more than either.
