import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { CanonOutcomeFragment, TruthsQuery } from '../generated/graphql.ts';
import { announce, complain } from '../shell/notices.tsx';
import { FileDrop, textIn } from '../ui/file-drop.tsx';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { count, folded } from '../ui/wording.ts';

type Truth = TruthsQuery['page']['nodes'][number];

graphql(`fragment CanonOutcome on CanonChange { added { id } unchanged contradictedLines { current } }`);
const Import = graphql(`
  mutation ImportCanon($content: String!) { result: importCanon(content: $content) { __typename ...CanonOutcome ...Problem } }
`);
const Supersede = graphql(`
  mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {
    result: supersedeTruth(key: $key, content: $content, reason: $reason) { __typename ...CanonOutcome ...Problem }
  }
`);

function tellRetired({ contradictedLines }: CanonOutcomeFragment): void {
  const retired = contradictedLines.filter(({ current }) => current).length;
  if (retired) complain({ message: `The new canon contradicts ${count(retired, 'live line')}, now being retired.` });
}

async function importCanon(content: string): Promise<void> {
  const outcome = await perform(Import, { content });
  const { added, unchanged } = outcome;
  announce(`${count(added.length, 'truth')} added${unchanged ? `, ${unchanged} already canon` : ''}.`);
  tellRetired(outcome);
}

export const ImportCanon = () => (
  <FileDrop
    label="Drop a canon file here, or choose one"
    hint="YAML or JSON"
    onFiles={async (files) => importCanon(await textIn(files))}
  />
);

/** "Vail + Crimson Shroud" is a pair, which gives the secret away only together. */
function termOf(line: string): string | string[] {
  const paired = line.split(/\s*\+\s*/).filter(Boolean);
  return paired.length > 1 ? paired : line;
}

/** A canon file with the form's one truth in it. */
function canonFileOf(key: string, form: FormData, secret: boolean): string {
  const phrases = (name: string) =>
    textOf(form, name)
      .split(/\s*\n\s*/)
      .filter(Boolean);
  const terms = phrases('terms').map(termOf);
  const truth = { key, statement: textOf(form, 'statement'), forbids: phrases('forbids') };
  return JSON.stringify({ truths: [{ ...truth, ...((secret || terms.length > 0) && { secret: true, terms }) }] });
}

const Wording = ({ of }: { of?: Truth }) => (
  <>
    <Field label="What is true">
      <textarea name="statement" required rows={2} defaultValue={of?.statement} />
    </Field>
    <Field label="Phrases that contradict it" hint="One a line. Optional.">
      <textarea name="forbids" rows={2} defaultValue={of?.forbids.join('\n')} />
    </Field>
  </>
);

const Terms = ({ of }: { of?: Truth }) => (
  <Field
    label="Phrases that give the secret away"
    hint="One a line, and any makes it a secret. Join with + those that tell it only together. At least one line must be found in what is true."
  >
    <textarea
      name="terms"
      rows={3}
      placeholder={'Pale Warden\nHaldane + Salt Ring'}
      defaultValue={of?.terms.map((term) => term.join(' + ')).join('\n')}
    />
  </Field>
);

function addTruth(form: FormData): Promise<void> {
  const name = folded(textOf(form, 'name'))
    .toUpperCase()
    .match(/[A-Z0-9]+/g);
  if (!name) throw new Error('Give it a name with some Latin letters or digits, for briefs to call it by.');
  return importCanon(canonFileOf(['TRUTH', ...name].join('_'), form, form.has('secret')));
}

export function AddTruth() {
  return (
    <Ask label="Write a truth" title="Write a truth" submit="Add to canon" action={addTruth}>
      <p className="muted">A truth never changes. Only an admin can supersede it, on the record.</p>
      <Field label="Name">
        <input name="name" required placeholder="The founder" />
      </Field>
      <Wording />
      <label className="check">
        <input type="checkbox" name="secret" /> It is a secret, until a season reveals it
      </label>
      <Terms />
    </Ask>
  );
}

/** A secret stays one: only a reveal tells it. */
export function SupersedeTruth({ truth }: { truth: Truth }) {
  const { id, key, secret } = truth;
  async function supersede(form: FormData): Promise<void> {
    const content = canonFileOf(key, form, secret);
    const outcome = await perform(Supersede, { key, content, reason: textOf(form, 'reason') });
    announce(outcome.unchanged ? 'That is what the truth says already.' : 'The truth is superseded.');
    tellRetired(outcome);
  }
  return (
    <Ask
      label="Supersede"
      className="small"
      title="Supersede this truth"
      place={`supersede ${id}`}
      submit="Replace the truth"
      action={supersede}
    >
      <p className="muted">
        The old truth stays on record. Whatever players have that contradicts the new one is corrected and published at
        once.
      </p>
      <Wording of={truth} />
      {secret && <Terms of={truth} />}
      <Field label="Why" hint="For the record.">
        <input name="reason" required />
      </Field>
    </Ask>
  );
}
