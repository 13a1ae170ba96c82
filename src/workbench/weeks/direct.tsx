import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { DirectionStatus, DirectionsQuery } from '../generated/graphql.ts';
import { announce } from '../shell/notices.tsx';
import { useCan, useStanding } from '../shell/standing.ts';
import { Act, Ask, Field, Options, textOf } from '../ui/form.tsx';
import { groupBy } from '../ui/wording.ts';

const DirectionsDocument = graphql(`
  query Directions { liveSeason { directions { week force status note createdBy npc { id name } } } }
`);
const DirectNpc = graphql(`
  mutation DirectNpc($npcId: ID!, $to: DirectionKind!, $note: String, $week: Int!) {
    result: directNpc(npcId: $npcId, to: $to, note: $note, week: $week) { __typename ...Problem }
  }
`);

type Direction = NonNullable<DirectionsQuery['liveSeason']>['directions'][number];

const PROSPECTS: Record<DirectionStatus, { force: string; spare: string }> = {
  WAITING: { force: 'will change', spare: 'will be spared' },
  LOCKED: { force: 'stays as they are: their goal is locked', spare: 'will be spared' },
  EDITED: { force: 'keeps the goal that was just edited', spare: 'will be spared' },
  FOLLOWED: { force: 'changes, as directed', spare: 'is spared, as directed' },
  UNMET: { force: 'was to change, and does not', spare: 'was to be spared, and has been edited' },
};

export function Direct({ cast }: { cast: { id: string; name: string; departing: boolean }[] }) {
  const { live } = useStanding();
  const staying = cast.filter(({ departing }) => !departing).sort((a, b) => a.name.localeCompare(b.name));
  if (!useCan()('ADVISE') || staying.length === 0) return null;
  const held = live?.heldWeek?.number;
  const week = (held ?? live?.week?.number ?? 0) + 1;
  async function direct(form: FormData): Promise<void> {
    const to = form.get('to') === 'spare' ? 'SPARE' : 'FORCE';
    await perform(DirectNpc, { npcId: textOf(form, 'npcId'), to, note: textOf(form, 'note') || null, week });
    announce(`Your NPC direction is given for week ${week}.`);
  }
  return (
    <Ask label="Direct" place="direction" title={`Direct week ${week}`} submit="Give the NPC direction" action={direct}>
      {held && (
        <p>Week {held} is already written. If it is discarded, the week that takes its place follows this instead.</p>
      )}
      <Field label="Character">
        <select name="npcId">
          <Options of={staying.map(({ id, name }) => [id, name])} />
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

function Given({ npc, week, force, status, note, createdBy }: Direction) {
  const mayAdvise = useCan()('ADVISE');
  if (!npc) return null;
  return (
    <li>
      <p className="spread">
        <span>
          <Link href={`/world/${npc.id}`}>{npc.name}</Link> {PROSPECTS[status ?? 'WAITING'][force ? 'force' : 'spare']}
        </span>
        {mayAdvise && (
          <Act className="quiet" action={() => perform(DirectNpc, { npcId: npc.id, to: 'CLEAR', week })}>
            Clear
          </Act>
        )}
      </p>
      {note && <p className="prose">{note}</p>}
      <small>Directed by {createdBy}</small>
    </li>
  );
}

/** The directions for weeks that have yet to be published, under the week that each is for. */
export function Directions() {
  const held = useStanding().live?.heldWeek?.number;
  const directions = useData(DirectionsDocument).liveSeason?.directions ?? [];
  if (directions.length === 0)
    return <p className="muted">Nobody is directed, so the next week will choose who changes.</p>;
  return groupBy(directions, ({ week }) => String(week)).map(([week, given]) => (
    <section key={week} className="stack tight" aria-label={`NPC directions for week ${week}`}>
      <h3 className="eyebrow">NPC directions for week {week}</h3>
      {Number(week) === held && (
        <small>This week is written. Clearing one matters only if it is discarded and written again.</small>
      )}
      <ul className="rows">
        {given.map((direction) => (
          <Given key={direction.npc?.id} {...direction} />
        ))}
      </ul>
    </section>
  ));
}
