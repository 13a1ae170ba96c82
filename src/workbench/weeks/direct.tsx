import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { announce } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { Act, Ask, Field, Options, textOf } from '../ui/form.tsx';

const DirectNpc = graphql(`
  mutation DirectNpc($npcId: ID!, $to: DirectionKind!, $note: String) {
    result: directNpc(npcId: $npcId, to: $to, note: $note) { __typename ...Problem }
  }
`);

async function direct(form: FormData): Promise<void> {
  const to = form.get('to') === 'spare' ? 'SPARE' : 'FORCE';
  await perform(DirectNpc, { npcId: textOf(form, 'npcId'), to, note: textOf(form, 'note') || null });
  announce('The next week to be built will follow your direction.');
}

export function Direct({ cast }: { cast: { id: string; name: string }[] }) {
  if (!useCan()('ADVISE')) return null;
  return (
    <Ask label="Direct" title="Direct the next week" submit="Give the direction" action={direct}>
      <Field label="Character">
        <select name="npcId">
          <Options of={cast.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id, name }) => [id, name])} />
        </select>
      </Field>
      <label className="check">
        <input type="radio" name="to" value="force" defaultChecked /> Change them, whatever their score
      </label>
      <label className="check">
        <input type="radio" name="to" value="spare" /> Leave them as they are
      </label>
      <Field label="A note for the writer" hint="Optional.">
        <textarea name="note" rows={2} maxLength={1000} />
      </Field>
    </Ask>
  );
}

export function ClearDirection({ npcId }: { npcId: string }) {
  if (!useCan()('ADVISE')) return null;
  return (
    <Act className="quiet" action={() => perform(DirectNpc, { npcId, to: 'CLEAR' })}>
      Clear
    </Act>
  );
}
