import { useAllPages } from '../api/pages.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { announce, complain } from '../shell/notices.tsx';
import { FileDrop, textIn } from '../ui/file-drop.tsx';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { Facts, Tag } from '../ui/page.tsx';
import { count, folded, truthName } from '../ui/wording.ts';

const TruthsQuery = graphql(`
  query Truths($after: String) {
    page: truths(first: 500, after: $after) {
      nodes { id key statement secret forbids terms revealedInWeek establishedInWeek predecessor { statement } }
      pageInfo { endCursor hasNextPage }
    }
  }
`);
const Import = graphql(`
  mutation ImportCanon($content: String!) {
    result: importCanon(content: $content) {
      __typename
      ... on CanonChange { added { id } unchanged contradictedLines { current } }
      ...Problem
    }
  }
`);

export const useTruths = () => useAllPages(TruthsQuery);

async function importCanon(content: string): Promise<void> {
  const { added, unchanged, contradictedLines } = await perform(Import, { content });
  announce(`${count(added.length, 'truth')} added${unchanged ? `, ${unchanged} already canon` : ''}.`);
  const retired = contradictedLines.filter(({ current }) => current).length;
  if (retired) complain({ message: `The new canon contradicts ${count(retired, 'live line')}, now being retired.` });
}

/** "Vail + Crimson Shroud" is a pair, which gives the secret away only together. */
function termOf(line: string): string | string[] {
  const paired = line.split(/\s*\+\s*/).filter(Boolean);
  return paired.length > 1 ? paired : line;
}

function addTruth(form: FormData): Promise<void> {
  const phrases = (name: string) =>
    textOf(form, name)
      .split(/\s*\n\s*/)
      .filter(Boolean);
  const name = folded(textOf(form, 'name'))
    .toUpperCase()
    .match(/[A-Z0-9]+/g);
  if (!name) throw new Error('Give it a name with some Latin letters or digits, for briefs to call it by.');
  const terms = phrases('terms').map(termOf);
  const truth = {
    key: ['TRUTH', ...name].join('_'),
    statement: textOf(form, 'statement'),
    forbids: phrases('forbids'),
    ...((form.has('secret') || terms.length > 0) && { secret: true, terms }),
  };
  return importCanon(JSON.stringify({ truths: [truth] }));
}

export function AddTruth() {
  return (
    <Ask label="Write a truth" title="Write a truth" submit="Add to canon" action={addTruth}>
      <p className="muted">A truth never changes. Only an admin can supersede it, on the record.</p>
      <Field label="Name">
        <input name="name" required placeholder="The founder" />
      </Field>
      <Field label="What is true">
        <textarea name="statement" required rows={2} />
      </Field>
      <Field label="Phrases that contradict it" hint="One a line. Optional.">
        <textarea name="forbids" rows={2} />
      </Field>
      <label className="check">
        <input type="checkbox" name="secret" /> It is a secret, until a season reveals it
      </label>
      <Field
        label="Phrases that give the secret away"
        hint="One a line, and any makes it a secret. Join with + those that tell it only together. At least one line must be found in what is true."
      >
        <textarea name="terms" rows={3} placeholder={'Pale Warden\nHaldane + Salt Ring'} />
      </Field>
    </Ask>
  );
}

export const ImportCanon = () => (
  <FileDrop
    label="Drop a canon file here, or choose one"
    hint="YAML or JSON"
    onFiles={async (files) => importCanon(await textIn(files))}
  />
);

const quoted = (phrase: string): string => `“${phrase}”`;

export function TruthList() {
  const truths = useTruths();
  if (truths.length === 0) return <p className="muted">There are no truths yet.</p>;
  return (
    <ul className="rows">
      {truths.map((truth) => (
        <li key={truth.id} className="stack tight">
          <p className="row">
            <span className="eyebrow">
              {truth.establishedInWeek === null ? truthName(truth.key) : `Told in week ${truth.establishedInWeek}`}
            </span>
            {truth.secret && <Tag tone="secret">Secret</Tag>}
            {truth.revealedInWeek !== null && <Tag tone="good">Revealed in week {truth.revealedInWeek}</Tag>}
          </p>
          <p className="prose large">{truth.statement}</p>
          <Facts
            of={{
              'Never say': truth.forbids.map(quoted).join(', '),
              'Given away by': truth.secret && truth.terms.map((term) => term.map(quoted).join(' with ')).join(', '),
              Replaces: truth.predecessor?.statement,
            }}
          />
        </li>
      ))}
    </ul>
  );
}
