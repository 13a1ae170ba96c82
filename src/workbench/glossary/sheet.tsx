import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import type { GlossarySheetFragment } from '../generated/graphql.ts';
import { useCan } from '../shell/standing.ts';
import { Act } from '../ui/form.tsx';
import { Empty, Panel, Table, Tag } from '../ui/page.tsx';
import { Passage } from '../ui/passage.tsx';
import { count } from '../ui/wording.ts';
import { AddStatement, Corrections, correct } from './corrections.tsx';
import { KINDS, TRAITS } from './entries.ts';
import { Marks } from './marks.tsx';

graphql(`
  fragment GlossarySheet on GlossaryEntry {
    ...GlossaryRow summary mentions
    sheet { trait value by hidden passage { ...Passage } }
  }
`);
const SheetQuery = graphql(`
  query GlossarySheetOf($name: String!, $secrets: Boolean!) { glossary(name: $name, secrets: $secrets) { ...GlossarySheet } }
`);

type Props = { entry: GlossarySheetFragment; mayWrite: boolean };

const READERS = { RULES: 'The lore', MODEL: 'The lore, as the model read it', AUTHOR: 'An author' };

function Doubt({ entry: { name, kind, doubt }, mayWrite }: Props) {
  if (!doubt) return null;
  const question = doubt === 'KIND' ? `whether this is a ${KINDS[kind].toLowerCase()}` : `whether ${name} still lives`;
  return (
    <div className="callout warn stack tight">
      <p>The rules could not tell {question}, so no season takes it unasked.</p>
      {mayWrite && (
        <div className="row">
          {doubt === 'KIND' && <Act action={() => correct(name, { kind })}>It is</Act>}
          {doubt === 'LIFE' && <Act action={() => correct(name, { living: true })}>Alive</Act>}
          {doubt === 'LIFE' && <Act action={() => correct(name, { living: false })}>Dead</Act>}
        </div>
      )}
    </div>
  );
}

function Statements({ entry: { name, sheet }, mayWrite }: Props) {
  if (sheet.length === 0) return <p className="muted">Its sheet is empty.</p>;
  return (
    <Table columns={['Trait', 'Says', 'From', ...(mayWrite ? ['Change'] : [])]}>
      {sheet.map(({ trait, value, by, hidden, passage }) => (
        <tr key={`${trait} ${value}`}>
          <th scope="row">{TRAITS[trait]}</th>
          <td>
            {value} {hidden && <Tag tone="secret">Hidden from writers</Tag>}
          </td>
          <td>
            {passage ? (
              <details>
                <summary>
                  {passage.heading}
                  {by === 'MODEL' && ', as the model read it'}
                </summary>
                <Passage passage={passage} query={value} />
              </details>
            ) : (
              READERS[by]
            )}
          </td>
          {mayWrite && (
            <td>
              {trait !== 'LIFE' && (
                <Act className="quiet" action={() => correct(name, { remove: [{ trait, value }] })}>
                  Remove
                </Act>
              )}
            </td>
          )}
        </tr>
      ))}
    </Table>
  );
}

export function Sheet({ name }: { name: string }) {
  const can = useCan();
  const entry = useData(SheetQuery, { name, secrets: can('SECRETS') }).glossary.find((found) => found.name === name);
  if (!entry) return <Empty title="The glossary has no such entry">It may have been merged into another.</Empty>;
  const shared = { entry, mayWrite: can('WRITE') };
  const use = entry.usable && (entry.kind === 'PERSON' ? 'can be cast' : 'can be a location');
  return (
    <Panel
      title={entry.name}
      note={
        <span className="row">
          {[KINDS[entry.kind], use].filter(Boolean).join(' · ')} <Marks entry={entry} />
        </span>
      }
      actions={shared.mayWrite && <Corrections key={entry.name} entry={entry} />}
    >
      <Doubt {...shared} />
      {entry.summary && <p className="prose">{entry.summary}</p>}
      {entry.aliases.length > 0 && <p className="muted">Also called {entry.aliases.join(', ')}.</p>}
      <Statements {...shared} />
      <div className="row">
        {shared.mayWrite && <AddStatement entry={entry} />}
        <Link href={`/lore?${new URLSearchParams({ q: entry.name })}`}>
          Named in {count(entry.mentions, 'passage')}
        </Link>
      </div>
    </Panel>
  );
}
