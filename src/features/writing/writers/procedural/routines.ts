import type { Call, Routine } from '../../../../algorithms/behavior/compile.ts';
import type { BehaviorProfile } from '../../../../domain/entities/npc.ts';
import type { Capability } from '../../../../domain/world/game-profile.ts';
import type { AskContext } from './lexicon.ts';

/** The names that a routine may take as an argument. */
interface Surroundings {
  readonly self: string;
  readonly home: string;
  /** Where the goal takes them. */
  readonly errand: string;
  readonly friend: string | null;
  readonly foe: string | null;
}

const MEANS = {
  threat: /threat|danger|attack|alarm|hurt|combat/i,
  night: /night|dark|dusk|evening/i,
  player: /player/i,
  company: /near|see|sight|present/i,
  flee: /flee|run|hide|retreat|cower/i,
  guard: /guard|defend|fight|attack/i,
  confront: /confront|argue|taunt|challenge|accuse/i,
  avoid: /avoid|shun|ignore/i,
  talk: /talk|chat|speak|visit/i,
  greet: /greet|wave|hail/i,
  rest: /rest|sleep/i,
  move: /move|go|walk|travel|patrol/i,
  work: /work|craft|trade|tend/i,
  idle: /idle|wait|wander/i,
};

/** Reads the game's conditions and actions by their names, and leaves out a habit that the game cannot show. */
export function writeRoutines(
  { setting, random }: AskContext,
  behavior: BehaviorProfile,
  around: Surroundings,
): Routine[] {
  const { conditions, actions } = setting.profile;
  const { self, home, errand, friend, foe } = around;
  const call = ({ name, takes }: Capability, npc: string | null, location: string): Call[] => {
    const argument = takes === 'npc' ? npc : location;
    return takes && argument === null ? [] : [{ name, args: takes && argument ? [argument] : [] }];
  };
  const find = (among: readonly Capability[], means: RegExp, npc: string | null = null, location = home): Call[] =>
    among
      .filter(({ name, takes, route }) => !route && means.test(name) && (takes === 'npc') === (npc !== null))
      .slice(0, 1)
      .flatMap((capability) => call(capability, npc, location));
  const meeting = (npc: string | null, means: RegExp): Routine[] =>
    npc === null ? [] : [{ when: find(conditions, MEANS.company, npc), perform: find(actions, means, npc) }];

  const bold = behavior.aggression > behavior.caution;
  const habits = [
    { when: find(conditions, MEANS.threat), perform: find(actions, bold ? MEANS.guard : MEANS.flee) },
    ...meeting(foe, bold ? MEANS.confront : MEANS.avoid),
    { when: find(conditions, MEANS.player), perform: behavior.sociability >= 35 ? find(actions, MEANS.greet) : [] },
    ...meeting(friend, MEANS.talk),
    { when: find(conditions, MEANS.night), perform: [...find(actions, MEANS.move), ...find(actions, MEANS.rest)] },
  ].filter(({ when, perform }) => when.length > 0 && perform.length > 0);

  const day = [MEANS.work, MEANS.idle].flatMap((means) => find(actions, means)).slice(0, 1);
  const suits = {
    patrol: behavior.aggression >= 65,
    caravan: behavior.sociability >= 75,
    flight: behavior.caution <= 20,
  };
  const round = actions.find(({ route }) => route && suits[route]);
  const perform = [...(round ? call(round, null, errand) : find(actions, MEANS.move, null, errand)), ...day];
  if (perform.length > 0) return [...habits, { when: [], perform }];
  const possible = actions.flatMap((action) => call(action, friend ?? foe, errand));
  const anything = possible.length > 0 ? possible : actions.flatMap((action) => call(action, self, errand));
  return [...habits, { when: [], perform: [random.pick(anything)] }];
}
