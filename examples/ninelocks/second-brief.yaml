theme: The Sluice Court must choose a new keeper of the gauges, and the ballots have gone missing
toneGuide: Dry and neighbourly, a little sore. Everyone says that they knew all along.
requiredTruths: [TRUTH_NINE_LOCKS, TRUTH_THE_GAUGES]
cast:
  carryOver: [Odile Marrash, Benno Tarvick]
