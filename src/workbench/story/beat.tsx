import type { ReactNode } from 'react';
import type { BeatFragment, BeatKind, BranchFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { Tag, type Tone } from '../ui/page.tsx';
import { listOf, numbered } from '../ui/wording.ts';

graphql(`fragment Branch on DecisionOption { id code text }`);
graphql(`
  fragment Beat on Beat {
    __typename identity version kind week text private happened
    chapter { id } option { ...Branch } dependsOn { ...Branch }
    npcs { id name } knownBy { id name } location { id name }
    effects { type summary npc { id } target { identity label } questKey text mood tension }
    causes { __typename ... on Entity { identity label } ... on DecisionOption { ...Branch } }
  }
`);

const KINDS: Record<BeatKind, [label: string, tone?: Tone]> = {
  CHAPTER: ['Chapter', 'good'],
  OUTCOME: ['Outcome', 'warn'],
  REVEAL: ['Reveal', 'secret'],
  GOAL: ['New goal'],
  SUBPLOT: ['Subplot'],
  FEUD: ['Feud', 'bad'],
};

export function KindTag({ of, number }: { of: BeatKind; number?: number }) {
  const [label, tone] = KINDS[of];
  return (
    <p>
      <Tag tone={tone}>
        {label} {number}
      </Tag>
    </p>
  );
}

export const optionName = ({ code, text }: BranchFragment): string => `${code}: ${text}`;

export const OnlyIf = ({ of, met }: { of: BranchFragment[]; met?: boolean }) =>
  of.map((option) => (
    <span key={option.id} className="tag warn only-if" title={optionName(option)}>
      {met ? 'After' : 'Only if'} {optionName(option)}
    </span>
  ));

export function Effects({ of }: { of: { summary: string }[] }) {
  if (of.length === 0) return null;
  return (
    <ul className="beat-effects" aria-label="Effects">
      {numbered(of).map(([place, { summary }]) => (
        <li key={place}>{summary}</li>
      ))}
    </ul>
  );
}

function knowersOf({ knownBy }: BeatFragment): string | undefined {
  if (!knownBy) return undefined;
  return knownBy.length > 0 ? `also known only to ${listOf(knownBy.map(({ name }) => name))}` : 'nobody else knows';
}

/** A beat's words, or `children` in their place, then what it changes and whom it concerns. */
export function BeatBody({ beat, children }: { beat: BeatFragment; children?: ReactNode }) {
  const about = [listOf(beat.npcs.map(({ name }) => name)), beat.location?.name, knowersOf(beat)].filter(Boolean);
  return (
    <>
      {(beat.private || beat.dependsOn.length > 0) && (
        <p className="row close">
          {beat.private && <Tag tone="secret">Private: players are never told</Tag>}
          <OnlyIf of={beat.dependsOn} met={beat.happened} />
        </p>
      )}
      <div className="prose">{children ?? beat.text}</div>
      <Effects of={beat.effects} />
      {about.length > 0 && <p className="meta">{about.join(' · ')}</p>}
    </>
  );
}

export function BeatList({ of }: { of: BeatFragment[] }) {
  return (
    <ol className="rows">
      {of.map((beat) => (
        <li key={beat.identity} className="timeline-beat">
          <KindTag of={beat.kind} />
          <div className="stack">
            <BeatBody beat={beat} />
          </div>
        </li>
      ))}
    </ol>
  );
}
