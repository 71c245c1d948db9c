# English words that make no difference to what the rules read beside them.
english: >-
  a about accept after again agents all already also although am an and any anyway are around as
  at attend avoid be because been before besides between both but by calendar can cannot clearing
  completely cost costing costs could currently definitely did do does during each either else end
  even everyone except first for from fully got had has have hello here hold holds however i if in
  instead into is it just let like lock look looks make manage may maybe me mean means meet
  meeting might mine move moving my namely need needs neither no nor not nothing now of off offer
  on only or our out over perhaps please possibly rather really remain remains require requires
  rescheduling right round sadly seem seems should side since skip slot slots so sorry sound
  sounds stay still swing take talk team than thank thanks that the them then there these they
  this those though through to too totally try turn unfortunately until up us use was we well were
  what when whereas which while will with without would yes yet you your

# What joins the last member of a list, in several languages, without its spaces.
conjunctions: >-
  ainsique also and aswellas dan e en et i nor o och oder of og or oraz ou plus sowie und ve và y
  και и или та і ו و और と や 与 以及 及 和 或 과 및 와

# What stands between the ends of a range.
ranges: >-
  - .. ... a al ao até au bis do t/m through thru till to tot until ~ à до по から 到 至

# Words with which an entry of a listing declines to say what its slot costs.
withholding: >-
  confidential disclose hidden private rather redacted secret tbd undisclosed unknown unsure withheld
