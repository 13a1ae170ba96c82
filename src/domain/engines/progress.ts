import type { ConversationRequirement, OptionEffect } from '../entities/conversation.ts';
import type { Objective, Requirement } from '../entities/vocabulary.ts';
import type { Content } from '../format/content.ts';
import { foesIn } from '../format/foes.ts';
import { awaitedObjectives, numberedVerb } from '../format/objective-order.ts';
import { encodedId, identifier } from './names.ts';
import {
  and,
  type Condition,
  type HOOKS,
  is,
  not,
  or,
  type Statement,
  same,
  set,
  type Value,
  type Variable,
  when,
} from './script.ts';

type Quest = Content['quests'][number];

const LOCATION = 'player_location';

/** What an effect needs, and what it then does. */
interface Step {
  readonly allowed: Condition;
  readonly body: readonly Statement[];
}

export const hook = (name: keyof typeof HOOKS, ...ids: string[]): Statement => ({
  op: 'hook',
  hook: name,
  args: ids.map(encodedId),
});

function given(condition: Condition, name: string, value: Value): Condition {
  if (typeof condition === 'boolean' || condition.op === 'below') return condition;
  if (condition.op === 'is') return condition.name === name ? condition.value === value : condition;
  if (condition.op === 'not') return not(given(condition.of, name, value));
  return (condition.op === 'and' ? and : or)(...condition.of.map((one) => given(one, name, value)));
}

/** The weakest precondition: what must hold before the statements for the condition to hold after them. */
function before(statements: readonly Statement[], condition: Condition): Condition {
  return statements.reduceRight((after, statement) => {
    if (statement.op === 'set') return given(after, statement.name, statement.value);
    if (statement.op !== 'if') return after;
    const taken = before(statement.body, after);
    return same(taken, after) ? after : or(and(statement.test, taken), and(not(statement.test), after));
  }, condition);
}

/** A player's save as variables, and the client's rules of conversations (client/play/) as conditions on them. */
export class Progress {
  readonly variables = new Map<string, Variable>();
  readonly memories = new Map<string, string>();
  readonly #content: Content;
  readonly #quests: ReadonlyMap<string, Quest>;
  readonly #npcs: ReadonlyMap<string, Content['npcs'][number]>;
  readonly #foes: ReadonlySet<string>;

  constructor(content: Content) {
    this.#content = content;
    this.#quests = new Map(content.quests.map((quest) => [quest.key, quest]));
    this.#npcs = new Map(content.npcs.map((npc) => [npc.id, npc]));
    this.#foes = foesIn(content.quests);
    this.declare(LOCATION, 'none', "The game sets this to the id of the player's location");
    // An ink save drops what the story does not declare, and a later week may ask for these.
    for (const { key } of content.quests) this.quest(key);
    for (const { id } of content.facts) this.knows(id);
    for (const { id } of content.decisions) this.choice(id);
  }

  declare(name: string, initial: Value, about: string): string {
    if (!this.variables.has(name)) this.variables.set(name, { name, initial, about });
    return name;
  }

  nameOf(npcId: string): string {
    return this.#npcs.get(npcId)?.name ?? npcId;
  }

  quest(key: string): string {
    return this.declare(
      identifier('progress', key),
      'none',
      `"${this.#quests.get(key)?.title ?? key}": none, active, ready or done`,
    );
  }

  knows(factId: string): string {
    return this.declare(identifier('knows', factId), false, 'The player knows this fact');
  }

  told(factId: string, npcId: string): string {
    return this.declare(
      identifier('told', factId, npcId),
      false,
      `${this.nameOf(npcId)} has told the player this fact`,
    );
  }

  choice(decisionId: string): string {
    return this.declare(identifier('choice', decisionId), 'none', 'The id of the option that the player last chose');
  }

  remembers(memoryId: string): string {
    const name = identifier('remembers', memoryId);
    this.memories.set(name, encodedId(memoryId));
    return name;
  }

  /** Null if no quest asks for that fight. */
  defeated(npcId: string): string | null {
    if (!this.#foes.has(npcId)) return null;
    return this.declare(
      identifier('defeated', npcId),
      false,
      `The game sets this when ${this.nameOf(npcId)} is defeated`,
    );
  }

  /** The variable that says whether an objective is met. */
  met({ key, title, objectives }: Quest, index: number): string {
    const { verb, locationId, npcId, itemId, lockId, factId, vassalClass } = objectives[index] as Objective;
    if (verb === 'learn') return npcId ? this.told(factId ?? '', npcId) : this.knows(factId ?? '');
    if (verb === 'obtain')
      return this.declare(identifier('obtained', itemId ?? ''), false, 'The game sets this when the item is taken');
    if (verb === 'unlock')
      return this.declare(identifier('unlocked', lockId ?? ''), false, 'The game sets this when the lock is opened');
    const ids = { reach: [locationId], deliver: [itemId, npcId], defeat: [npcId], hire: [vassalClass] }[verb] ?? [];
    const name = identifier('did', key, numberedVerb(objectives, index), ...ids.flatMap((id) => id ?? []));
    if (verb === 'reach') return this.declare(name, false, `The player has made this journey for "${title}"`);
    return this.declare(name, false, `The game sets this when it is done while "${title}" is under way`);
  }

  /** The variables that must be true before an objective can be met. */
  awaited(quest: Quest, index: number): string[] {
    return awaitedObjectives(quest.objectives, index).map((earlier) => this.met(quest, earlier));
  }

  /** A game that has never said where the player is has let them talk to this NPC. */
  #isAt(locationId: string | null, talkingTo: string | undefined): Condition {
    const livesThere = this.#npcs.get(talkingTo ?? '')?.locationId === locationId;
    return or(is(LOCATION, encodedId(locationId ?? '')), livesThere && is(LOCATION, 'none'));
  }

  /** For each of these quests that is active, counts the journeys that are due, and moves it to `ready` if all is met. */
  advance(quests: readonly Quest[], talkingTo?: string): Statement[] {
    return quests.flatMap((quest) => {
      if (quest.state === 'retired') return [];
      const progress = this.quest(quest.key);
      const whenActive = (names: readonly string[]) => and(is(progress, 'active'), ...names.map((name) => is(name)));
      const journeys = quest.objectives.flatMap(({ verb, locationId }, index) => {
        if (verb !== 'reach') return [];
        const due = and(whenActive(this.awaited(quest, index)), this.#isAt(locationId, talkingTo));
        return when(due, set(this.met(quest, index)));
      });
      const met = quest.objectives.map((_, index) => this.met(quest, index));
      return [...journeys, ...when(whenActive(met), set(progress, 'ready'))];
    });
  }

  /** Whether a player who has not taken the quest may. */
  #isOffered(key: string): Condition {
    const quest = this.#quests.get(key);
    if (quest?.state !== 'open') return false;
    const passed = quest.prerequisites.map((earlier) => {
      const state = this.#quests.get(earlier)?.state;
      if (state !== 'open' && state !== 'closing') return true;
      return or(is(this.quest(earlier), 'done'), state === 'closing' && is(this.quest(earlier), 'none'));
    });
    return and(...passed);
  }

  #stands(key: string, progress: Requirement['progress']): Condition {
    if (progress === 'available') return and(is(this.quest(key), 'none'), this.#isOffered(key));
    return progress !== null && is(this.quest(key), progress);
  }

  #decisionOf(optionId: string): Content['decisions'][number] | undefined {
    return this.#content.decisions.find(({ options }) => options.some(({ id }) => id === optionId));
  }

  holds(requires: readonly (Requirement & Partial<ConversationRequirement>)[]): Condition {
    const each = requires.map(({ questKey, progress, factId, optionId, memoryId }) => {
      const decision = optionId && this.#decisionOf(optionId);
      return and(
        Boolean(questKey || factId || optionId || memoryId),
        !questKey || this.#stands(questKey, progress),
        !factId || is(this.knows(factId)),
        !optionId || (decision ? is(this.choice(decision.id), encodedId(optionId)) : false),
        !memoryId || is(this.remembers(memoryId)),
      );
    });
    return and(...each);
  }

  #accept(key: string, npcId: string): Step {
    const [quest, progress] = [this.#quests.get(key), this.quest(key)];
    const giver = this.#npcs.get(quest?.giverId ?? '');
    const isNew = is(progress, 'none');
    if (!quest || !giver) return { allowed: not(isNew), body: [] };
    return {
      allowed: or(not(isNew), this.#isOffered(key)),
      body: when(isNew, set(progress, 'active'), ...this.advance([quest], npcId), hook('on_accept', key, giver.id)),
    };
  }

  #turnIn(key: string): Step {
    const [progress, giver] = [this.quest(key), this.#npcs.get(this.#quests.get(key)?.giverId ?? '')];
    const isReady = Boolean(giver) && is(progress, 'ready');
    return {
      allowed: or(isReady, is(progress, 'done')),
      body: when(isReady, set(progress, 'done'), hook('on_turn_in', key, giver?.id ?? '')),
    };
  }

  #learn(factId: string, npcId: string): Step {
    const [knows, told] = [this.knows(factId), this.told(factId, npcId)];
    const heard = and(is(knows), is(told));
    if (!this.#content.facts.some(({ id }) => id === factId)) return { allowed: heard, body: [] };
    const asking = this.#content.quests.filter(({ objectives }) =>
      objectives.some((objective) => objective.factId === factId),
    );
    return {
      allowed: true,
      body: when(not(heard), set(knows), set(told), ...this.advance(asking, npcId), hook('on_learn', factId, npcId)),
    };
  }

  #step({ type, targetId }: OptionEffect, npcId: string): Step {
    switch (type) {
      case 'accept':
        return this.#accept(targetId, npcId);
      case 'turnIn':
        return this.#turnIn(targetId);
      case 'learn':
        return this.#learn(targetId, npcId);
      case 'choose': {
        const decision = this.#decisionOf(targetId);
        if (decision?.state !== 'open') return { allowed: false, body: [] };
        return {
          allowed: true,
          body: [set(this.choice(decision.id), encodedId(targetId)), hook('on_choose', targetId)],
        };
      }
      case 'remember': {
        const memory = this.remembers(targetId);
        return { allowed: true, body: when(not(is(memory)), set(memory), hook('on_remember', targetId)) };
      }
      default:
        return { allowed: false, body: [] };
    }
  }

  /** An option's effects, in order. One may be what allows the next. */
  effects(effects: readonly OptionEffect[], npcId: string): Step {
    const steps = effects.map((effect) => this.#step(effect, npcId));
    return {
      allowed: steps.reduceRight((rest: Condition, { allowed, body }) => and(allowed, before(body, rest)), true),
      body: steps.flatMap(({ body }) => body),
    };
  }
}
