import type { Answer, Drive, Place, Subject, Tie } from '../passes.ts';
import { ambitionOf } from './ambition.ts';
import { inventRole } from './cast.ts';
import { capitalised, midSentence } from './english.ts';
import { cued, expand, type Grammar, recover, say } from './grammar.ts';
import { type Desk, factionName, pickOrNull, placeName, worldSlots } from './lexicon.ts';
import { type Stance, stanceOf } from './manner.ts';
import { GOAL_TERMS, LIVING_IT_DOWN, PURSUITS } from './phrases/pursuits.ts';
import { PERSONALITY, TEMPERS } from './phrases/tempers.ts';
import { ANY_TRADE, TRADES } from './phrases/trades.ts';
import { VOICES } from './phrases/voices.ts';
import { writeRoutines } from './routines.ts';

interface Circumstances {
  readonly name: string;
  readonly role: string;
  readonly faction: string | null;
  readonly place: Place;
  readonly nearby: readonly Place[];
  readonly ties: readonly Tie[];
}

interface Past {
  /** The aim to keep, or null for a new one. */
  readonly aim: string | null;
  readonly formerAim: string | null;
  readonly goals: readonly string[];
  readonly exposed: boolean;
}

function chooseAim({ random }: Desk, role: string, grammar: Grammar, formerAim: string | null): string {
  const former = formerAim === null ? null : ambitionOf(formerAim).pursuit;
  const trade = cued(TRADES, role) ?? ANY_TRADE;
  const aims = PURSUITS.filter((pursuit) => pursuit !== former).flatMap(
    ({ aims, over }) => expand(aims, { ...grammar, matter: trade[over] }, random) ?? [],
  );
  return random.pick(aims);
}

/** Takes one of the earliest steps not yet taken, so that a run of goals reads as progress. */
function chooseGoal({ random, attempt }: Desk, aim: string, world: Grammar, past: Past): string {
  const { pursuit, slots } = ambitionOf(aim);
  const grammar = { ...world, ...slots };
  const forms = past.exposed ? LIVING_IT_DOWN : pursuit.steps.map(([form = '']) => form);
  const lately = past.goals.slice(-pursuit.steps.length);
  const untaken = forms.filter((form) => !lately.some((goal) => recover(form, goal)));
  for (let tries = 0; ; tries++) {
    const step = expand(untaken.slice(0, 2 + attempt + tries), grammar, random) ?? say(forms, grammar, random);
    const goal = tries < 8 ? step : say(GOAL_TERMS, { ...grammar, step }, random);
    if (!past.goals.includes(goal) || tries > 50) return capitalised(goal);
  }
}

function writeDrive(desk: Desk, who: Circumstances, past: Past): Drive {
  const { random, setting } = desk;
  const known = (...stances: Stance[]): string[] =>
    who.ties.filter((tie) => stances.includes(stanceOf(tie))).map(({ other }) => other.name);
  const [friends, foes] = [known('friend'), known('rival', 'grudge')];
  const [friend, foe] = [pickOrNull(friends, random), pickOrNull(foes, random)];
  const near = pickOrNull(who.nearby, random);
  const grammar = {
    ...worldSlots(desk, who.place),
    friend: friend && midSentence(friend),
    foe: foe && midSentence(foe),
    near: near && placeName(near.name),
    faction: who.faction && factionName(who.faction),
  };
  const aim = past.aim ?? chooseAim(desk, who.role, grammar, past.formerAim);
  const goal = chooseGoal(desk, aim, grammar, past);

  const suited = TEMPERS.filter(({ needsFoe }) => !needsFoe || foe !== null || past.exposed);
  const moods = setting.profile.moods.filter((mood) => suited.includes(cued(TEMPERS, mood) ?? random.pick(TEMPERS)));
  const mood = random.pick(moods.length > 0 ? moods : setting.profile.moods);
  const typical = (cued(TEMPERS, mood) ?? random.pick(TEMPERS)).behavior;
  const about = (score: number): number => score + random.int(-15, 15);
  const behavior = {
    aggression: about(typical.aggression),
    sociability: about(typical.sociability),
    caution: about(typical.caution),
  };
  const named = (names: readonly string[]): string | undefined => names.find((name) => goal.includes(name));
  const routines = writeRoutines(desk, behavior, {
    self: who.name,
    home: who.place.name,
    errand: near && goal.includes(placeName(near.name)) ? near.name : who.place.name,
    friend: named(friends) ?? friend,
    foe: named(foes) ?? foe,
  });
  return { aim, goal, mood, behavior, routines };
}

export function writeCharacter(desk: Desk, subject: Subject<'character'>): Answer<'character'> {
  return {
    ...writeDrive(desk, subject, { aim: null, formerAim: null, goals: [], exposed: false }),
    personality: say(PERSONALITY.portrait, PERSONALITY, desk.random),
    voice: say(desk.random.pick(VOICES).sheet, {}, desk.random),
  };
}

export function writeMutation(desk: Desk, subject: Subject<'mutation'>): Answer<'mutation'> {
  const { npc, level, nearby, pastGoals, revealed } = subject;
  const role = level === 'rewrite' ? inventRole(desk, npc.place.kind) : npc.role;
  const past = {
    aim: level === 'minor' ? npc.aim : null,
    formerAim: npc.aim,
    goals: [...pastGoals, npc.goal],
    exposed: revealed.length > 0,
  };
  return {
    ...writeDrive(desk, { ...npc, role, nearby }, past),
    role,
    personality: level === 'rewrite' ? say(PERSONALITY.portrait, PERSONALITY, desk.random) : npc.personality,
  };
}
