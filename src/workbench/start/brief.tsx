import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { BriefInput } from '../generated/graphql.ts';
import { useTruths } from '../lore/truths.tsx';
import { FileDrop, textIn } from '../ui/file-drop.tsx';
import { Field, Form, numberOf, textOf } from '../ui/form.tsx';
import { Panel, Tag } from '../ui/page.tsx';
import { OutlineField } from './outline-field.tsx';

const Generate = graphql(`
  mutation GenerateSeason($brief: BriefInput, $briefFile: String) {
    result: generateSeason(brief: $brief, briefFile: $briefFile) {
      __typename ... on Job { id } ...Problem
    }
  }
`);

const SIZES = [
  { name: 'npcs', label: 'Characters', usual: 40, least: 3 },
  { name: 'vassalsPerClass', label: 'Vassals per class', usual: 12, least: 0 },
  { name: 'chapters', label: 'Chapters', usual: 10, least: 0 },
  { name: 'locations', label: 'Locations', usual: 8, least: 2 },
  { name: 'weeks', label: 'Weeks', usual: 12, least: 1 },
];

function briefIn(form: FormData, truthKeys: string[]): BriefInput {
  const { weeks, ...counts } = Object.fromEntries(SIZES.map(({ name }) => [name, numberOf(form, name)]));
  return {
    theme: textOf(form, 'theme'),
    toneGuide: textOf(form, 'toneGuide'),
    requiredTruths: form.getAll('truth').map(String),
    reveals: truthKeys
      .map((truthKey) => ({ truthKey, week: numberOf(form, `reveal ${truthKey}`) }))
      .filter(({ week }) => week),
    weeks,
    counts,
    outlineYaml: String(form.get('outline') ?? ''),
  };
}

export function Brief({ onStarted }: { onStarted(jobId: string): void }) {
  const truths = useTruths().filter(({ establishedInWeek }) => establishedInWeek === null);
  const keys = truths.map(({ key }) => key);
  return (
    <div className="split">
      <Panel title="The brief" note="What this season is to be.">
        <Form
          place="brief"
          submit="Generate the draft"
          action={async (form) => onStarted((await perform(Generate, { brief: briefIn(form, keys) })).id)}
        >
          <Field label="Theme" hint="What it is about, in a sentence.">
            <textarea name="theme" className="prose" rows={2} required />
          </Field>
          <Field label="Tone" hint="How it should sound.">
            <textarea name="toneGuide" className="prose" rows={2} required />
          </Field>
          {truths.length > 0 && (
            <fieldset className="stack tight">
              <legend>Truths that it builds on</legend>
              {truths.map(({ key, statement, secret }) => (
                <div key={key} className="stack tight">
                  <label className="check">
                    <input type="checkbox" name="truth" value={key} defaultChecked={truths.length <= 10} />
                    <span className="prose">
                      {statement} {secret && <Tag tone="secret">Secret</Tag>}
                    </span>
                  </label>
                  {secret && (
                    <label className="row reveal">
                      Reveal it in week <input type="number" name={`reveal ${key}`} min={1} placeholder="never" />
                    </label>
                  )}
                </div>
              ))}
            </fieldset>
          )}
          <div className="fields">
            {SIZES.map(({ name, label, usual, least }) => (
              <Field key={name} label={label}>
                <input type="number" name={name} min={least} defaultValue={usual} required />
              </Field>
            ))}
          </div>
          <OutlineField briefIn={(form) => briefIn(form, keys)} />
        </Form>
      </Panel>
      <Panel title="Or bring a brief file" note="A file can also name the cast, the language and the lore sources.">
        <FileDrop
          label="Drop a brief here, or choose one"
          hint="YAML or JSON. Generating starts at once."
          onFiles={async (files) => onStarted((await perform(Generate, { briefFile: await textIn(files) })).id)}
        />
      </Panel>
    </div>
  );
}
