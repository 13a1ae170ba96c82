import { q } from '../../support/world.ts';

// What was stored, and not what an engine works out afresh when asked, such as proofs and maps: those may improve.
const ENTITY = 'version label lockedFields read provenance { writer by week promptVersion cites { id } }';
const WORLD = `
  npcs { id ${ENTITY} name role faction culture archetype personality voice aim goal mood mutationLevel changedInWeek
    departing fromLore gameKey location { id } behavior { aggression caution sociability }
    behaviorTree { type name args children } hidden { faction goal truth { key } } goalHistory { season week aim goal mood } }
  vassals { id ${ENTITY} name class description location { id } }
  locations { id ${ENTITY} name kind description connections { id } }
  relationships { id ${ENTITY} source { id } target { id } trust rivalry resentment reason changedInWeek
    change { trust rivalry resentment } hidden { scores { trust rivalry resentment } truth { key } } }
  chapters { id ${ENTITY} title summary truth open opensInWeek npcs { id } location { id } }
  subplots { id ${ENTITY} title summary scale stage length changedInWeek npcs { id } }
  quests { key ${ENTITY} title journal reward state sinceWeek giver { id } prerequisites { key }
    objectives { verb vassalClass npc { id } item { id } fact { id } lock { id } location { id } } }
  items { id ${ENTITY} name kind holder { id } location { id } lock { id } }
  locks { id ${ENTITY} name keyItem { id } fact { id } location { id } }
  facts { id ${ENTITY} text knownBy { id } }
  lines { id key ${ENTITY} kind trigger text untrue speaker { id } requires { progress quest { key } fact { id } } }
  story { ${ENTITY} week recap transitionNarrative revelations { week text } }`;
const EMOTION = '{ hope fear joy distress }';
const DIFF = '{ changes { identity kind type fields { field before after } } }';
const WEEK = `id number status version createdAt publishedAt clearedBy packages { version } diff ${DIFF}
  mutations(first: 500) { nodes { id pass attempt status reviewedBy proposal violations { code message } before { version } after { version } } }
  selections { npc { id } chosen rank score reason pressure { name value } }
  pacing { error target ${EMOTION} predicted ${EMOTION}
    choices { subplotId title taken stake headedOff candidates { turn predicted ${EMOTION} outcomes { name likelihood desirability } } } }
  crowd { players style { fighter storyteller tactician } paths { players npc { id } } threats { warning players }
    pursuits { players quest { key } objectives { index verb players } nextSteps { players step { verb text } } } }
  narration { tellings { act channel matter purpose line { id } } questions { matter openedInWeek dueInWeek } untold { matter } }`;
const SEASON = `number status theme seed model createdAt createdBy nextWeekAt
  brief { theme toneGuide language weeks requiredTruths bannedWords reveals { truthKey week } }
  profile { archetypes items moods scenes longestLine }
  settings { cron timezone holdWeeks paused lineRate buildDaysAhead requiredClientVersion npcRate { least most } subplotRate { least most } }
  approvals { nodes { id revision status notes decidedBy decidedAt answers accepted } }`;

/** Queries about the past, by a name for each. */
export function questionsAbout({ liveId, draftId }) {
  const live = (selection) => `{ season(id: ${q(liveId)}) { ${selection} } }`;
  const weeks = [0, 1, 2, 3, 4].map((number) => [
    `week ${number}`,
    live(`week(number: ${number}) { ${WEEK} ${WORLD} }`),
  ]);
  return {
    ...Object.fromEntries(weeks),
    'held week': live(`heldWeek { ${WEEK} ${WORLD} }`),
    'live season': live(`${SEASON} ${WORLD} weeks { nodes { id number status } }`),
    draft: `{ season(id: ${q(draftId)}) { ${SEASON} approval { ${WORLD} diff(fromRevision: 1) ${DIFF} } } }`,
    'waiting edits': live(`pendingEdits ${DIFF}`),
    marks: live(`comments { nodes { text createdBy createdAt resolvedBy entity { identity } } }
      directions { week force note createdBy npc { id } }`),
    translations: live('strings(locale: "de") { rows { lineId source status translation } }'),
    reports: live(
      'tensionReport { points { week feuds peak tension } } refusalReport { rules { code refused repaired } }',
    ),
    packages: `{ packages { nodes { name version week releasedAt withdrawnBecause manifestUrl files { name bytes sha256 }
      npcs { version } lines { id } } } }`,
    canon: `{ truths { nodes { id key statement secret terms forbids revealedInWeek establishedInWeek } }
      timeline(includeRetracted: true) { nodes { week text retractedAt } } }`,
    lore: '{ loreSources { nodes { name title format secret importedAt passages { id heading text secret } } } }',
    people: `{ auditLog(by: "Ada") { nodes { action at role outcome } } tokens { nodes { id name role createdBy } }
      jobs(status: SUCCEEDED) { nodes { id kind createdBy finishedAt result } } }`,
  };
}
