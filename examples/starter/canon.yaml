# What no text may contradict. Once imported, a truth can be superseded but never edited, so write your own first.
truths: [] # drop the brackets, and list them like this:
#   - key: TRUTH_THE_OLD_KING
#     statement: The old king died without an heir.
#     forbids: [the king's son, the king's daughter]   # phrases that contradict it
#   - key: TRUTH_THE_CREDITOR
#     statement: The miller holds every debt in the valley.
#     secret: true                                     # in no prompt or package until a brief reveals it
#     terms:                                           # what gives it away
#       - the Grey Creditor                            # a phrase
#       - [miller, every debt]                         # or phrases that must not meet
