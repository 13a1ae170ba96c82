truths:
  - key: TRUTH_NINE_LOCKS
    statement: The canal climbs the hill by nine locks, and there has never been a tenth.
    forbids: [the tenth lock, ten locks]
  - key: TRUTH_THE_FOUNDER
    statement: Hesper Quill dug the canal, and died the night before it opened.
    forbids: [Hesper Quill is alive, Hesper Quill lives]
  - key: TRUTH_THE_GAUGES
    statement: Odile Marrash, who keeps the gauges, has been painting them lower each week in the pay of the Turnpike Company.
    secret: true
    terms:
      - the Night Painter
      - [Marrash, Turnpike Company]
