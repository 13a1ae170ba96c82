# What the season is to be. Only the first three keys are needed.
theme: An old debt has come due, and everyone remembers its terms differently
toneGuide: Plain and warm. People want small, exact things, and say less than they know.
requiredTruths: [] # keys from canon.yaml that the season builds on

# reveals:                # a secret truth, and the week that tells it
#   TRUTH_THE_CREDITOR: 9
# cast:
#   include: []           # people of the lore who must appear
#   exclude: []           # and who must not
#   carryOver: []         # NPCs of an earlier season to keep, with their history
# counts: { npcs: 40, vassalsPerClass: 12, chapters: 10, locations: 8 }
# weeks: 12               # over which the chapters open
# language: en            # any other needs a model
# loreSourceNames: [people, places]   # sources or folders to write from; default: all
# bannedWords: []
