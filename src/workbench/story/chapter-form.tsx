import { perform } from '../api/request.ts';
import { graphql } from '../generated/index.ts';
import { useBible, useMayEdit } from '../review/bible.ts';
import { announceSaved, edit } from '../review/edit.ts';
import { placeOf } from '../review/unsaved.tsx';
import { Choice, changesIn, Several, useChanges } from '../ui/changes.tsx';
import { Ask, Field, numberOf, textOf } from '../ui/form.tsx';
import { numbered } from '../ui/wording.ts';
import { type Chapter, choicesOf } from './plot.ts';

const AddChapter = graphql(`
  mutation AddChapter($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: ChapterInput!) {
    result: addChapter(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {
      __typename ...Saved ...Problem
    }
  }
`);

type Values = { npcIds: string[]; locationId: string | null; paysOff: string[] };

const PARTS = ['Lead', 'Opponent', 'Witness'];

const namesOf = (setUps: { name: string }[] = []): string[] => setUps.map(({ name }) => name);

function ChapterFields({ chapter }: { chapter?: Chapter }) {
  const { world } = useBible();
  const [{ npcIds, locationId, paysOff }, change, kept] = useChanges<Values>({
    npcIds: chapter?.npcs.map(({ id }) => id) ?? [],
    locationId: chapter?.location.id ?? null,
    paysOff: namesOf(chapter?.paysOff),
  });
  const earlier = world.chapters.filter(({ number }) => !chapter || number < chapter.number);
  const planted = new Set(earlier.flatMap(({ plants }) => namesOf(plants)));
  const nextWeek = Math.max(world.story.week, ...world.chapters.map(({ opensInWeek }) => opensInWeek)) + 1;
  return (
    <div className="stack plot-fields">
      <div className="fields lopsided">
        <Field label="Title">
          <input name="title" defaultValue={chapter?.title} required />
        </Field>
        <Field label="Opens in week">
          <input name="opensInWeek" type="number" min={0} defaultValue={chapter?.opensInWeek ?? nextWeek} required />
        </Field>
      </div>
      <Field label="Summary, as players get it">
        <textarea name="summary" className="prose" rows={2} defaultValue={chapter?.summary} required />
      </Field>
      <Field label="What it establishes as canon">
        <textarea name="truth" className="prose" rows={2} defaultValue={chapter?.truth} required />
      </Field>
      <Field label="What the player does">
        <textarea name="playerPart" className="prose" rows={1} defaultValue={chapter?.playerPart} />
      </Field>
      {kept}
      <div className="fields">
        {numbered(PARTS.slice(0, npcIds.length + 1)).map(([place, part]) => (
          <Field key={part} label={part}>
            <Choice
              label={part}
              none={place > 0 ? 'Nobody' : undefined}
              of={choicesOf(
                world.npcs.filter(({ identity }) => identity === npcIds[place] || !npcIds.includes(identity)),
              )}
              value={npcIds[place]}
              onChange={(id) => change({ npcIds: npcIds.toSpliced(place, 1, ...(id ? [id] : [])) })}
            />
          </Field>
        ))}
        <Field label="Location">
          <Choice
            label="Location"
            of={choicesOf(world.locations)}
            value={locationId}
            onChange={(id) => change({ locationId: id })}
          />
        </Field>
      </div>
      <Field label="Plants" hint="What it sets up for a later chapter, one a line, such as “the green wax”.">
        <textarea name="plants" rows={2} defaultValue={namesOf(chapter?.plants).join('\n')} />
      </Field>
      <Several
        label="Pays off"
        of={[...planted].map((name) => [name, name])}
        values={paysOff}
        onChange={(names) => change({ paysOff: names })}
      />
    </div>
  );
}

const fieldsIn = (form: FormData) => ({
  ...changesIn<Values>(form),
  ...Object.fromEntries(['title', 'summary', 'truth', 'playerPart'].map((name) => [name, textOf(form, name)])),
  opensInWeek: numberOf(form, 'opensInWeek'),
  plants: textOf(form, 'plants')
    .split('\n')
    .flatMap((name) => name.trim() || []),
});

export function EditChapter({ chapter, label = 'Edit' }: { chapter: Chapter; label?: string }) {
  const { editing, target } = useBible();
  if (!useMayEdit()) return null;
  return (
    <Ask
      className="quiet"
      label={label}
      title={`Chapter ${chapter.number}`}
      place={placeOf(target, 'chapter', chapter.identity)}
      submit="Save the chapter"
      action={(form) => edit(editing, chapter, fieldsIn(form))}
    >
      <ChapterFields chapter={chapter} />
    </Ask>
  );
}

export function NewChapter() {
  const { editing, target, world } = useBible();
  if (!useMayEdit()) return null;
  return (
    <Ask
      label="Add a chapter"
      title="A new chapter"
      place={placeOf(target, 'newChapter', world.story.identity)}
      submit="Add the chapter"
      action={(form) => perform(AddChapter, { ...editing, fields: fieldsIn(form) }).then(announceSaved)}
    >
      <ChapterFields />
    </Ask>
  );
}
