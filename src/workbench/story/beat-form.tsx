import { perform } from '../api/request.ts';
import type { BeatEffectInput, BeatFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { publishedWeekOf, useBible, useMayEdit } from '../review/bible.ts';
import { announceSaved, edit } from '../review/edit.ts';
import { placeOf } from '../review/unsaved.tsx';
import { Choice, type Choices, changesIn, Several, useChanges } from '../ui/changes.tsx';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { optionName } from './beat.tsx';
import { EffectFields } from './effect-fields.tsx';
import { type Chapter, choicesOf, optionsBy } from './plot.ts';

const AddBeat = graphql(`
  mutation AddBeat($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: BeatInput!) {
    result: addBeat(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {
      __typename ...Saved ...Problem
    }
  }
`);

interface Values {
  chapterId: string | null;
  week: number;
  npcIds: string[];
  locationId: string | null;
  knownBy: string[] | null;
  causeIds: string[];
  dependsOn: string[];
  private: boolean;
  effects: BeatEffectInput[];
}

const causesOf = (beat: BeatFragment | undefined): Choices =>
  beat?.causes.map((cause) =>
    cause.__typename === 'DecisionOption' ? [cause.id, optionName(cause)] : [cause.identity, cause.label],
  ) ?? [];

function valuesOf(beat: BeatFragment): Values {
  return {
    chapterId: beat.chapter?.id ?? null,
    week: beat.week,
    npcIds: beat.npcs.map(({ id }) => id),
    locationId: beat.location?.id ?? null,
    knownBy: beat.knownBy?.map(({ id }) => id) ?? null,
    causeIds: causesOf(beat).map(([id]) => id),
    dependsOn: beat.dependsOn.map(({ id }) => id),
    private: beat.private,
    effects: beat.effects.map(({ type, npc, target, questKey, text, mood, tension }) => ({
      ...{ type, questKey, text, mood, tension },
      npcId: npc?.id,
      targetId: target?.identity,
    })),
  };
}

function BeatFields({ beat, initial }: { beat?: BeatFragment; initial: Values }) {
  const { world } = useBible();
  const [values, change, kept] = useChanges(initial);
  const ownPlace = !beat || beat.kind === 'CHAPTER';
  const { week } = values;
  const opening = (chapterId: string | null) =>
    world.chapters.find(({ identity }) => identity === chapterId)?.opensInWeek;
  const people = choicesOf(world.npcs);
  const place = world.beats.findIndex(({ identity }) => identity === beat?.identity);
  const earlier = world.beats.filter((other, at) => other.week <= week && (place < 0 || at < place));
  const causes = new Map([
    ...causesOf(beat),
    ...world.chapters
      .filter(({ opensInWeek }) => opensInWeek <= week)
      .map(({ identity, number, title }) => [identity, `Chapter ${number}: ${title}`] as const),
    ...optionsBy(world, week),
    ...earlier.map(({ identity, text }) => [identity, text] as const),
  ]);
  return (
    <div className="stack plot-fields">
      <Field label="What happens">
        <textarea name="text" className="prose" rows={3} defaultValue={beat?.text} required />
      </Field>
      {kept}
      <Several label="People" of={people} values={values.npcIds} onChange={(npcIds) => change({ npcIds })} />
      <EffectFields effects={values.effects} npcId={values.npcIds[0]} onChange={(effects) => change({ effects })} />
      <div className="fields">
        <Field label="Location">
          <Choice
            label="Location"
            none="Nowhere in particular"
            of={choicesOf(world.locations)}
            value={values.locationId}
            onChange={(locationId) => change({ locationId })}
          />
        </Field>
        {ownPlace && (
          <Field label="Chapter">
            <Choice
              label="Chapter"
              of={world.chapters.map(({ identity, number, title }) => [identity, `${number}. ${title}`])}
              value={values.chapterId}
              onChange={(chapterId) => change({ chapterId, week: opening(chapterId) ?? week })}
            />
          </Field>
        )}
        {ownPlace && (
          <Field label="Week">
            <input
              type="number"
              required
              min={opening(values.chapterId)}
              value={week}
              onChange={({ target }) => change({ week: Number(target.value) })}
            />
          </Field>
        )}
      </div>
      <Several
        label="Because of"
        of={[...causes]}
        values={values.causeIds}
        onChange={(causeIds) => change({ causeIds })}
      />
      {ownPlace && (
        <Several
          label="Only if players chose"
          hint="With none, it happens on every branch."
          most={2}
          of={optionsBy(world, week)}
          values={values.dependsOn}
          onChange={(dependsOn) => change({ dependsOn })}
        />
      )}
      <div className="stack tight">
        <label className="check">
          <input
            type="checkbox"
            checked={values.knownBy !== null}
            onChange={({ target }) => change({ knownBy: target.checked ? [] : null })}
          />
          Only some characters know of it
        </label>
        {values.knownBy && (
          <Several
            label="Who knows, beside its people"
            of={people}
            values={values.knownBy}
            onChange={(knownBy) => change({ knownBy })}
          />
        )}
        {ownPlace && (
          <label className="check">
            <input
              type="checkbox"
              checked={values.private}
              onChange={({ target }) => change({ private: target.checked })}
            />
            Private: players are never told, and it changes only a hidden goal or faction
          </label>
        )}
      </div>
    </div>
  );
}

/** A reveal is in the canon's words, so it has no form. */
export function EditBeat({ beat, label = 'Edit' }: { beat: BeatFragment; label?: string }) {
  const { editing, target, world } = useBible();
  if (!useMayEdit() || beat.kind === 'REVEAL') return null;
  const inBible = world.beats.some(({ identity }) => identity === beat.identity);
  return (
    <Ask
      className="quiet"
      label={label}
      title={beat.option ? `If “${beat.option.text}” wins` : 'Edit the beat'}
      place={inBible ? placeOf(target, 'beat', beat.identity) : beat.identity}
      submit="Save the beat"
      action={(form) => edit(editing, beat, { ...changesIn<Values>(form), text: textOf(form, 'text') })}
    >
      <BeatFields beat={beat} initial={valuesOf(beat)} />
    </Ask>
  );
}

export function NewBeat({ chapter }: { chapter: Chapter }) {
  const bible = useBible();
  const { editing, target } = bible;
  if (!useMayEdit()) return null;
  const initial: Values = {
    week: Math.max(chapter.opensInWeek, publishedWeekOf(bible) + 1),
    chapterId: chapter.identity,
    npcIds: chapter.npcs.slice(0, 1).map(({ id }) => id),
    locationId: chapter.location.id,
    causeIds: [chapter.identity],
    ...{ knownBy: null, dependsOn: [], private: false, effects: [] },
  };
  async function add(form: FormData): Promise<void> {
    const fields = { ...initial, ...changesIn<Values>(form), text: textOf(form, 'text') };
    announceSaved(await perform(AddBeat, { ...editing, fields }));
  }
  return (
    <Ask
      className="quiet"
      label="Add a beat"
      title={`A new beat at the end of “${chapter.title}”`}
      place={placeOf(target, 'newBeat', chapter.identity)}
      submit="Add the beat"
      action={add}
    >
      <BeatFields initial={initial} />
    </Ask>
  );
}
