import { X } from 'lucide-react';
import type { BeatEffectInput, BeatEffectType } from '../generated/graphql.ts';
import { useBible } from '../review/bible.ts';
import { Choice, type Choices } from '../ui/changes.tsx';
import { inWords, numbered } from '../ui/wording.ts';
import { choicesOf } from './plot.ts';

/** Each reads on from the name of the person. */
const TYPES: Record<BeatEffectType, string> = {
  GOAL: 'has a new goal',
  MOOD: 'has a new mood',
  FEELING: 'feels about',
  ROLE: 'has a new role',
  FACTION: 'now serves',
  HOME: 'moves to',
  THING: 'gets',
  OPEN_QUEST: 'offers a quest',
  CLOSE_QUEST: 'A quest closes',
  LEAVE: 'leaves the story',
};

/** The tensions that a brief's words for a feeling set. */
const STANCES: Choices = [
  ['-60', 'as a friend'],
  ['0', 'neutral'],
  ['35', 'as a rival'],
  ['90', 'as an enemy'],
];

interface Props {
  effect: BeatEffectInput;
  onChange(changes: Partial<BeatEffectInput>): void;
}

function Value({ effect: { type, npcId, targetId, questKey, text, mood, tension }, onChange }: Props) {
  const { world, season } = useBible();
  const words = (label: string, required = true) => (
    <input
      aria-label={label}
      placeholder={label}
      required={required}
      value={text ?? ''}
      onChange={({ target }) => onChange({ text: target.value })}
    />
  );
  const target = (label: string, of: Choices, none?: string) => (
    <Choice
      label={label}
      of={of}
      none={none}
      value={targetId}
      onChange={(id) => onChange({ targetId: id, text: null })}
    />
  );
  switch (type) {
    case 'GOAL':
      return words('The goal');
    case 'ROLE':
      return words('The role');
    case 'FACTION':
      return words('The faction, or empty for none', false);
    case 'MOOD': {
      const moods = season.profile.moods.map((name) => [name, inWords(name)] as const);
      return <Choice label="The mood" of={moods} value={mood} onChange={(next) => onChange({ mood: next })} />;
    }
    case 'HOME':
      return target('The location', choicesOf(world.locations));
    case 'THING':
      return (
        <>
          {target('The thing', choicesOf(world.items), 'A new thing')}
          {!targetId && words('Its name')}
        </>
      );
    case 'FEELING': {
      const now = tension?.toString();
      const own: Choices = now && !STANCES.some(([value]) => value === now) ? [[now, `tension ${now}`]] : [];
      return (
        <>
          {target('Whom', choicesOf(world.npcs.filter(({ identity }) => identity !== npcId)))}
          <Choice
            label="How"
            of={[...own, ...STANCES]}
            value={now}
            onChange={(next) => onChange({ tension: Number(next) })}
          />
        </>
      );
    }
    case 'CLOSE_QUEST': {
      const open = world.quests.filter(({ identity, state }) => state === 'OPEN' || identity === questKey);
      const quests = open.map(({ identity, title }) => [identity, title] as const);
      return <Choice label="The quest" of={quests} value={questKey} onChange={(key) => onChange({ questKey: key })} />;
    }
    default:
      return null;
  }
}

interface ListProps {
  effects: BeatEffectInput[];
  /** Whom a new effect is about, until someone else is chosen. */
  npcId: string | undefined;
  onChange(effects: BeatEffectInput[]): void;
}

export function EffectFields({ effects, npcId, onChange }: ListProps) {
  const { world } = useBible();
  return (
    <fieldset className="stack tight">
      <legend>What it changes</legend>
      {numbered(effects).map(([place, effect]) => {
        const change = (changes: Partial<BeatEffectInput>) => onChange(effects.with(place, { ...effect, ...changes }));
        const retype = (type: BeatEffectType) =>
          onChange(effects.with(place, { type, npcId: type === 'CLOSE_QUEST' ? null : (effect.npcId ?? npcId) }));
        return (
          <fieldset key={place} className="effect-row" aria-label={`Effect ${place + 1}`}>
            {effect.type !== 'CLOSE_QUEST' && (
              <Choice
                label="Who"
                of={choicesOf(world.npcs)}
                value={effect.npcId}
                onChange={(id) => change({ npcId: id })}
              />
            )}
            <Choice
              label="What"
              of={Object.entries(TYPES)}
              value={effect.type}
              onChange={(type) => retype(type as BeatEffectType)}
            />
            <Value effect={effect} onChange={change} />
            <button
              type="button"
              className="icon push"
              aria-label="Take this effect out"
              onClick={() => onChange(effects.toSpliced(place, 1))}
            >
              <X />
            </button>
          </fieldset>
        );
      })}
      <p>
        <button type="button" className="quiet" onClick={() => onChange([...effects, { type: 'GOAL', npcId }])}>
          Add an effect
        </button>
      </p>
    </fieldset>
  );
}
