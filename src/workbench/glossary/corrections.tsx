import { useId } from 'react';
import { useLocation } from 'wouter';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { GlossaryChanges, GlossaryKind, GlossarySheetFragment, GlossaryTrait } from '../generated/graphql.ts';
import { Act, Ask, Field, Options, textOf } from '../ui/form.tsx';
import { KINDS, linkTo, TRAITS, useEntries } from './entries.ts';

const Correct = graphql(`
  mutation CorrectGlossaryEntry($name: String!, $changes: GlossaryChanges!) {
    result: correctGlossaryEntry(name: $name, changes: $changes) { __typename ... on GlossaryEntry { name } ...Problem }
  }
`);
const Merge = graphql(`
  mutation MergeGlossaryEntries($name: String!, $into: String!) {
    result: mergeGlossaryEntries(name: $name, into: $into) { __typename ... on GlossaryEntry { name } ...Problem }
  }
`);
const Split = graphql(`
  mutation SplitGlossaryEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {
    result: splitGlossaryEntry(name: $name, newName: $newName, sourceNames: $sourceNames) {
      __typename ... on GlossaryEntry { name } ...Problem
    }
  }
`);
const Exclude = graphql(`
  mutation ExcludeGlossaryEntry($name: String!, $excluded: Boolean!) {
    result: excludeGlossaryEntry(name: $name, excluded: $excluded) { __typename ...Problem }
  }
`);
const Reset = graphql(`
  mutation ResetGlossaryEntry($name: String!) { result: resetGlossaryEntry(name: $name) { __typename ...Problem } }
`);

type Props = { entry: GlossarySheetFragment };

export const correct = (name: string, changes: GlossaryChanges) => perform(Correct, { name, changes });

/** Goes to the entry that an act gives. */
function useOpen(): (entry: { name: string }) => void {
  const [, navigate] = useLocation();
  return ({ name }) => navigate(linkTo(name));
}

function KindField({ kind }: { kind: GlossaryKind }) {
  return (
    <Field label="Kind" hint="Only a person is cast, and only a place becomes a location.">
      <select name="kind" defaultValue={kind}>
        <Options of={Object.entries(KINDS)} />
      </select>
    </Field>
  );
}

const namesIn = (text: string): string[] => text.split(',').flatMap((name) => name.trim() || []);

/** It sends only what was changed, so that nothing of the lore's, and nothing secret, becomes the author's own word. */
function Edit({ entry }: Props) {
  const life = entry.doubt === 'LIFE' ? 'unsure' : entry.living ? 'alive' : 'dead';
  function save(form: FormData) {
    const [kind, living, summary] = [
      textOf(form, 'kind') as GlossaryKind,
      textOf(form, 'life'),
      textOf(form, 'summary'),
    ];
    return correct(entry.name, {
      kind: kind === entry.kind ? null : kind,
      living: living === life ? null : living === 'alive',
      summary: summary || null,
      addAliases: namesIn(textOf(form, 'aliases')),
      removeAliases: form.getAll('dropped').map(String),
    });
  }
  return (
    <Ask label="Correct" title={`Correct ${entry.name}`} submit="Save" action={save}>
      <KindField kind={entry.kind} />
      <Field label="Life">
        <select name="life" defaultValue={life}>
          {life === 'unsure' && <option value="unsure">Unsure</option>}
          <Options
            of={[
              ['alive', 'Alive, or still there'],
              ['dead', 'Dead, or gone'],
            ]}
          />
        </select>
      </Field>
      <Field label="New summary" hint="Writers are given it. Leave it empty to keep the present one.">
        <textarea name="summary" rows={3} maxLength={600} />
      </Field>
      <Field label="More names" hint="With commas between. Writers are given them.">
        <input name="aliases" />
      </Field>
      {entry.aliases.map((alias) => (
        <label key={alias} className="row">
          <input type="checkbox" name="dropped" value={alias} /> “{alias}” is not its name
        </label>
      ))}
    </Ask>
  );
}

function MergeInto({ entry }: Props) {
  const [list, open] = [useId(), useOpen()];
  const others = useEntries().filter(({ name }) => name !== entry.name);
  const merge = async (form: FormData) => open(await perform(Merge, { name: entry.name, into: textOf(form, 'into') }));
  return (
    <Ask label="Merge" title={`Merge ${entry.name} into another entry`} submit="Merge" action={merge}>
      <Field label="The entry that stays" hint={`It gains this sheet, and “${entry.name}” as another name.`}>
        <input name="into" list={list} required autoComplete="off" />
      </Field>
      <datalist id={list}>
        {others.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Ask>
  );
}

function SplitOff({ entry }: Props) {
  const [list, open] = [useId(), useOpen()];
  const sources = [...new Set(entry.sheet.flatMap(({ passage }) => passage?.sourceName ?? []))];
  if (entry.aliases.length === 0 && sources.length < 2) return null;
  async function split(form: FormData) {
    const sourceNames = form.getAll('sources').map(String);
    open(await perform(Split, { name: entry.name, newName: textOf(form, 'newName'), sourceNames }));
  }
  return (
    <Ask label="Split" title={`Split an entry off ${entry.name}`} submit="Split" action={split}>
      <Field label="The new entry’s name" hint="One of this entry’s other names, or any name for a namesake.">
        <input name="newName" list={list} required autoComplete="off" maxLength={120} />
      </Field>
      <datalist id={list}>
        {entry.aliases.map((alias) => (
          <option key={alias} value={alias} />
        ))}
      </datalist>
      {sources.length > 1 &&
        sources.map((source) => (
          <label key={source} className="row">
            <input type="checkbox" name="sources" value={source} /> {source} means the namesake
          </label>
        ))}
    </Ask>
  );
}

export function Corrections({ entry }: Props) {
  const { name, excluded, corrected } = entry;
  return (
    <>
      <Edit entry={entry} />
      <MergeInto entry={entry} />
      <SplitOff entry={entry} />
      <Act action={() => perform(Exclude, { name, excluded: !excluded })}>{excluded ? 'Take back in' : 'Exclude'}</Act>
      {corrected && (
        <Ask
          danger
          label="Reset"
          title={`Forget the corrections to ${name}?`}
          submit="Forget them"
          action={() => perform(Reset, { name })}
        >
          <p>The entry goes back to what the lore says.</p>
        </Ask>
      )}
    </>
  );
}

export function AddStatement({ entry }: Props) {
  const traits = Object.entries(TRAITS).filter(([trait]) =>
    entry.kind === 'PERSON' ? trait !== 'SORT' && trait !== 'LIFE' : trait === 'SORT' || trait === 'HOME',
  );
  function add(form: FormData) {
    const trait = textOf(form, 'trait') as GlossaryTrait;
    return correct(entry.name, { add: [{ trait, value: textOf(form, 'value'), hidden: form.has('hidden') || null }] });
  }
  return (
    <Ask label="Add a statement" title={`Add to the sheet of ${entry.name}`} submit="Add" action={add}>
      <Field label="Trait">
        <select name="trait" defaultValue={entry.kind === 'PERSON' ? 'JOB' : 'SORT'}>
          <Options of={traits} />
        </select>
      </Field>
      <Field label="Value" hint="It goes before what the lore says.">
        <input name="value" required maxLength={120} />
      </Field>
      <label className="row">
        <input type="checkbox" name="hidden" /> Hide it from writers
      </label>
    </Ask>
  );
}

export function AddEntry() {
  const open = useOpen();
  const add = async (form: FormData) =>
    open(await correct(textOf(form, 'name'), { kind: textOf(form, 'kind') as GlossaryKind }));
  return (
    <Ask label="Add a name" title="Add a name that was missed" submit="Add" action={add}>
      <Field label="Name" hint="As the lore spells it.">
        <input name="name" required maxLength={120} />
      </Field>
      <KindField kind="PERSON" />
    </Ask>
  );
}
