/**
 * The English of all that a client says for itself, by code. A word in braces stands for the name of what a phrase's
 * field of that name refers to: `{npc}` for its `npcId`, `{quest}` for its `questKey`.
 */
export const ENGLISH = {
  'objective.reach': 'Go to {location}',
  'objective.learn': 'Find out what {npc} knows',
  'objective.obtain': 'Get the {item}',
  'objective.deliver': 'Bring the {item} to {npc}',
  'objective.unlock': 'Open the {lock}',
  'objective.defeat': 'Defeat {npc}',
  'objective.hire.sage': 'Hire a sage',
  'objective.hire.scout': 'Hire a scout',
  'objective.hire.craftsman': 'Hire a craftsman',
  'objective.hire.defender': 'Hire a defender',
  'objective.hire.trader': 'Hire a trader',
  'objective.unknown': 'Update the game to see this',

  'deed.accept': 'Take on “{quest}”',
  'deed.complete': 'Turn in “{quest}”',
  'deed.abandon': 'Give up “{quest}”',
  'deed.reach': 'Go to {location}',
  'deed.learn': 'Ask what {npc} knows',
  'deed.obtain': 'Take the {item}',
  'deed.unlock': 'Open the {lock}',
  'deed.deliver': 'Hand the {item} to {npc}',
  'deed.defeat': 'Fight {npc}',
  'deed.hire': 'Hire {vassal}',

  'topic.offer': 'Ask about “{quest}”',
  'topic.turnIn': 'Report on “{quest}”',
  'topic.inform': 'Ask what {npc} knows',
  'topic.aftermath': 'Talk about your choice: {option}',
  'topic.news': 'Ask what has happened',
  'topic.gossip': 'Ask for gossip',
  'topic.farewell': 'Say goodbye',

  'reason.notInPackage': 'That is not in the story now.',
  'reason.needsNewerGame': 'That needs a newer version of the game.',
  'reason.elsewhere': 'You must go to {location} for that.',
  'reason.noRoad': 'No road leads from here to {location}.',
  'reason.notOffered': '“{quest}” is not on offer.',
  'reason.finishFirst': 'You must finish “{quest}” first.',
  'reason.notTaken': 'You have not taken on “{quest}”.',
  'reason.alreadyTaken': 'You have already taken on “{quest}”.',
  'reason.unfinished': 'There is more to do for “{quest}”.',
  'reason.tooSoon': 'There is something else to do first for “{quest}”.',
  'reason.alreadyReady': 'You have already done all that “{quest}” asks.',
  'reason.alreadyDone': 'You have already finished “{quest}”.',
  'reason.doesNotKnow': '{npc} knows nothing of that.',
  'reason.willNotTell': '{npc} will tell you nothing, after your fight.',
  'reason.notLearnt': 'You have yet to learn something that {npc} knows.',
  'reason.alreadyObtained': 'You have already taken the {item}.',
  'reason.lockedAway': 'You must open the {lock} first.',
  'reason.guarded': '{npc} will not give up the {item} without a fight.',
  'reason.alreadyOpen': 'The {lock} is already open.',
  'reason.needsKey': 'You need the {item} to open the {lock}.',
  'reason.needsFact': 'You do not know how to open the {lock}.',
  'reason.notCarried': 'You do not have the {item}.',
  'reason.notWanted': 'No quest of yours has you bring the {item} to {npc}.',
  'reason.noQuarrel': 'No quest of yours has you fight {npc}.',
  'reason.notChosen': 'You did not choose “{option}”.',
  'reason.settled': 'That has been decided already.',
  'reason.notSaidTo': 'That follows from something that you have not said to {npc}.',
  'reason.notRemembered': 'That follows from something that you have not said.',
} as const;

export type PhraseCode = keyof typeof ENGLISH;

/** Something for a game to tell the player, as data. `inWords` words it. */
export interface Phrase {
  readonly code: PhraseCode;
  readonly npcId?: string;
  readonly locationId?: string;
  readonly itemId?: string;
  readonly lockId?: string;
  readonly vassalId?: string;
  readonly questKey?: string;
  /** A decision's option. */
  readonly optionId?: string;
  /** Never worded, since its text is what the player is yet to learn. */
  readonly factId?: string;
  readonly memoryId?: string;
}

/** Templates by code. English stands in for any that is left out. */
export type Wording = Readonly<Partial<Record<PhraseCode, string>>>;

const PLACEHOLDER = /(\b[Tt]he )?\{(\w+)\}/g;
/** "The Sea Door", "A letter" and "Wren's key" take no further article. */
const HAS_ARTICLE = /^(?:the|an?|\S+['’]s) /i;

/** A template with a name for each word in braces, or "…" where there is none. */
export function filledIn(template: string, nameOf: (placeholder: string) => string | undefined): string {
  return template.replace(PLACEHOLDER, (_, article = '', placeholder) => {
    const name = nameOf(placeholder) ?? '…';
    return HAS_ARTICLE.test(name) ? name : `${article}${name}`;
  });
}
