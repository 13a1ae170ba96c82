import type { Content } from '../format/content.ts';
import { encodedId, identifier, oneLine, paragraphsOf } from './names.ts';
import { hook, Progress } from './progress.ts';
import {
  and,
  type Condition,
  go,
  is,
  not,
  or,
  type Section,
  type Statement,
  set,
  type Variable,
  when,
} from './script.ts';

type Conversation = Content['conversations'][number];
type Line = Content['lines'][number];

/** What a game needs to find its way in a script, by the package's ids. */
export interface ScriptIndex {
  readonly npcs: readonly {
    readonly id: string;
    readonly name: string;
    readonly gameKey: string | null;
    readonly talk: string;
    /** The variable to set when they are beaten. Null if no quest asks for that fight. */
    readonly defeated: string | null;
    readonly cues: readonly { readonly trigger: string; readonly questKey: string | null; readonly say: string }[];
  }[];
  readonly conversations: readonly {
    readonly key: string;
    readonly kind: string;
    readonly npcId: string;
    readonly questKey: string | null;
    readonly play: string;
  }[];
  readonly quests: readonly {
    readonly key: string;
    readonly title: string;
    readonly journal: string;
    readonly state: string;
    readonly giverId: string | null;
    readonly progress: string;
    readonly objectives: readonly object[];
  }[];
  readonly variables: readonly Variable[];
}

export interface Script {
  readonly index: ScriptIndex;
  /** Counts the journeys that are due, and moves quests whose objectives are met to `ready`. */
  readonly refresh: readonly Statement[];
  readonly conversations: readonly Section[];
  readonly lines: readonly Section[];
  /** The id of each memory, by the flag that stands for it. A week may use one that the week before did not. */
  readonly memories: ReadonlyMap<string, string>;
  /** When a conversation or a talk has something to say, by its section's title. */
  readonly conditions: ReadonlyMap<string, Condition>;
}

interface Candidate {
  readonly title: string;
  readonly open: Condition;
  /** The variable that counts how often it has been played. */
  readonly count: string;
}

const NEVER_SO_OFTEN = 1_000_000;

/** Goes to the open candidate that has been played least, and among equals to the first. */
function leastPlayed(progress: Progress, candidates: readonly Candidate[]): Statement[] {
  const fewest = progress.declare('fewest_plays', 0, 'Used while a conversation or line is picked');
  if (candidates.length < 2) return [...candidates.flatMap(({ open, title }) => when(open, go(title))), go(null)];
  const picked = progress.declare('least_played', 0, 'Used while a conversation or line is picked');
  return [
    set(fewest, NEVER_SO_OFTEN),
    set(picked, 0),
    ...candidates.flatMap(({ open, count }, at) =>
      when(
        and(open, { op: 'below', name: count, than: fewest }),
        { op: 'copy', name: fewest, from: count },
        set(picked, at + 1),
      ),
    ),
    ...candidates.flatMap(({ title }, at) => when(is(picked, at + 1), go(title))),
    go(null),
  ];
}

function saying(progress: Progress, id: string, npcId: string, text: string): Statement[] {
  const speaker = { speakerId: encodedId(npcId), speaker: oneLine(progress.nameOf(npcId)) };
  return paragraphsOf(id, text).map((paragraph) => ({ op: 'say', ...paragraph, ...speaker }));
}

function compileConversation(progress: Progress, { key, kind, npcId, questKey, requires, nodes }: Conversation) {
  const defeated = kind === 'inform' && progress.defeated(npcId);
  const open = and(progress.holds(requires), !defeated || not(is(defeated)));
  const [title, count] = [
    identifier('play', key),
    progress.declare(identifier('talked', key), 0, 'How often it has been started'),
  ];
  const goTo = (index: number | null): Statement => {
    const node = index === null ? undefined : nodes[index];
    return go(node ? identifier('node', node.id) : null);
  };
  const start: Section = {
    title,
    about: `${progress.nameOf(npcId)}: ${kind}`,
    body: [...when(open, { op: 'count', name: count }, hook('on_talk', npcId, key), goTo(0)), go(null)],
  };
  const rest = nodes.map(({ id, speakerId, text, next, options }): Section => {
    const choices = options.map((option) => {
      const { allowed, body } = progress.effects(option.effects, npcId);
      return {
        id: encodedId(option.id),
        text: oneLine(option.text),
        open: and(progress.holds(option.requires), allowed),
        body: [hook('on_talk', npcId, option.id), ...body, goTo(option.next)],
      };
    });
    const onward: Statement = choices.length > 0 ? { op: 'offer', choices } : goTo(next);
    return { title: identifier('node', id), body: [...saying(progress, id, speakerId, text), onward] };
  });
  return { key, kind, npcId, questKey, title, open, count, sections: [start, ...rest] };
}

function compileLines(progress: Progress, npcId: string, lines: readonly Line[]) {
  const candidates = lines
    .toSorted((a, b) => b.requires.length - a.requires.length)
    .map((line) => ({
      line,
      title: identifier('single', line.key),
      open: progress.holds(line.requires),
      count: progress.declare(identifier('heard', line.id), 0, 'How often it has been said'),
    }));
  const wanted = lines.flatMap(({ trigger, questKey }) =>
    [null, ...(questKey ? [questKey] : [])].map((key) => ({ trigger, questKey: key })),
  );
  const cues = new Map(
    wanted.map((cue) => [identifier('say', npcId, cue.trigger, ...(cue.questKey ? [cue.questKey] : [])), cue]),
  );
  const pickers = [...cues].map(([title, { trigger, questKey }]): Section => {
    const fitting = candidates.filter(
      ({ line }) => line.trigger === trigger && (!questKey || line.questKey === questKey),
    );
    return { title, about: `${progress.nameOf(npcId)}: ${trigger}`, body: leastPlayed(progress, fitting) };
  });
  const singles = candidates.map(
    ({ line, title, count }): Section => ({
      title,
      body: [{ op: 'count', name: count }, ...saying(progress, line.key, npcId, line.text), go(null)],
    }),
  );
  return { cues: [...cues].map(([say, cue]) => ({ ...cue, say })), sections: [...pickers, ...singles] };
}

/** Leaves out what follows an unconditional `go`. */
const trimmed = ({ body, ...section }: Section): Section => ({
  ...section,
  body: body.slice(0, body.findIndex(({ op }) => op === 'go') + 1 || undefined),
});

/** A package's conversations and single lines, as a script that plays them as the clients do. */
export function compileScript(content: Content): Script {
  const progress = new Progress(content);
  const refresh = progress.advance(content.quests);
  const quests = content.quests.map((quest) => ({
    key: quest.key,
    title: quest.title,
    journal: quest.journal,
    state: quest.state,
    giverId: quest.giverId,
    progress: progress.quest(quest.key),
    objectives: quest.objectives.map((objective, index) => ({
      ...Object.fromEntries(Object.entries(objective).filter(([, value]) => value !== null)),
      met: progress.met(quest, index),
      after: progress.awaited(quest, index),
    })),
  }));
  const conversations = content.conversations.map((conversation) => compileConversation(progress, conversation));
  const people = content.npcs.map(({ id, name, gameKey }) => {
    const own = conversations.filter(({ npcId }) => npcId === id);
    const talk: Section = { title: identifier('talk', id), about: name, body: leastPlayed(progress, own) };
    const { cues, sections } = compileLines(
      progress,
      id,
      content.lines.filter(({ npcId }) => npcId === id),
    );
    return {
      entry: { id, name, gameKey, talk: talk.title, defeated: progress.defeated(id), cues },
      talk,
      talks: or(...own.map(({ open }) => open)),
      lines: sections,
    };
  });
  return {
    index: {
      npcs: people.map(({ entry }) => entry),
      conversations: conversations.map(({ key, kind, npcId, questKey, title }) => ({
        key,
        kind,
        npcId,
        questKey,
        play: title,
      })),
      quests,
      variables: [...progress.variables.values()],
    },
    refresh,
    conversations: [...people.map(({ talk }) => talk), ...conversations.flatMap(({ sections }) => sections)].map(
      trimmed,
    ),
    lines: people.flatMap(({ lines }) => lines).map(trimmed),
    memories: progress.memories,
    conditions: new Map([
      ...people.map(({ talk, talks }) => [talk.title, talks] as const),
      ...conversations.map(({ title, open }) => [title, open] as const),
    ]),
  };
}
