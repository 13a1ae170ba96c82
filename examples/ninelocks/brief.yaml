theme: The canal is losing an inch of water a week, and every gauge in Ninelocks says that it is not
toneGuide: Dry and neighbourly. People want small, exact things. Nothing is magic, and everything has been written down somewhere.
requiredTruths: [TRUTH_NINE_LOCKS, TRUTH_THE_FOUNDER, TRUTH_THE_GAUGES]
cast:
  include: [Odile Marrash, Benno Tarvick]
reveals:
  TRUTH_THE_GAUGES: 3
