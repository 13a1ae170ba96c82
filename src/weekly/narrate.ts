import { audienceAfter, audienceBefore, questionOn } from '../director/narrator/audience.ts';
import { eventsBetween } from '../director/narrator/events.ts';
import { secretsAhead } from '../director/narrator/hints.ts';
import { headlinesOf, planNews, type Situation } from '../director/narrator/news.ts';
import { planRumours } from '../director/narrator/rumours.ts';
import { commission } from '../forge/commission.ts';
import type { Desk } from '../forge/desk.ts';
import { finalRefusals } from '../forge/ledger.ts';
import { narrationOrder } from '../forge/orders/plots.ts';
import { hintOf, personOf, placeOf, threadOf } from '../forge/subjects.ts';
import { refusal } from '../publish/build.ts';
import type { Telling } from '../world/narration.ts';
import { isTense } from '../world/tension.ts';
import { apply, find, get, type World } from '../world/world.ts';
import type { Happening } from '../writer/passes.ts';
import type { Frozen } from './freeze.ts';
import type { Mutated } from './mutate.ts';
import { replaceLines } from './replace-lines.ts';

type Start = Pick<Frozen, 'desk' | 'world' | 'crowd'>;

function situationOf({ desk, world: before, crowd }: Start, { world, turns }: Mutated): Situation {
  const { truths } = desk.canon;
  return {
    world,
    crowd,
    truths,
    events: eventsBetween(before, world, turns),
    audience: audienceBefore(before, desk.week, desk.locks),
    secrets: secretsAhead(world, truths, desk.brief.reveals, desk.lore.glossary),
  };
}

/** All that the writer is given of one step. */
function happeningOf({ world, events, audience }: Situation, telling: Telling): Happening {
  const { act, matter, aboutId, hint } = telling;
  if (hint) return { what: 'hint', hint: hintOf(world, hint) };
  if (act === 'tease') return { what: 'omen', place: placeOf(world, get(world, 'chapter', aboutId).locationId) };
  const event =
    act === 'correct' ? undefined : events.find((each) => each.matter === matter && each.aboutId === aboutId);
  switch (event?.matter) {
    case undefined:
      return { what: 'correction', person: personOf(world, aboutId) };
    case 'secret':
      return { what: 'reveal', statement: event.statement };
    case 'chapter':
      return { what: 'chapter', chapter: threadOf(event.chapter) };
    case 'subplot':
      return {
        what: 'subplot',
        turn: event.turn,
        subplot: threadOf(event.subplot),
        familiar: !!questionOn(audience, event),
      };
    case 'goal':
      return { what: 'goal', person: personOf(world, aboutId), goal: event.npc.goal, newAim: event.newAim };
    case 'feud': {
      const [source, target] = [personOf(world, event.tie.sourceId), personOf(world, event.tie.targetId)];
      return { what: 'feud', turn: isTense(event.tie) ? 'began' : 'ended', source, target };
    }
  }
}

/** A week is never published with last week's news. A plan that cannot be told loses its teases, then all but its headlines. */
async function tellNews(desk: Desk, situation: Situation, planned: readonly Telling[]): Promise<World> {
  const { world: start, audience, secrets, events } = situation;
  const spoken = planned.filter(({ lineKey }) => find(start, 'line', lineKey));
  const whole = planNews(situation, spoken);
  const plans = [whole, whole.filter(({ act }) => act !== 'tease'), headlinesOf(events)];
  for (const plan of plans.filter(({ length }, index) => length !== plans[index - 1]?.length)) {
    const happenings = plan.map((telling) => happeningOf(situation, telling));
    const world = await commission(desk, start, [narrationOrder(desk, start, happenings)]);
    if (world.story === start.story) continue;
    const narrator = audienceAfter(audience, world, secrets, events, [...plan, ...spoken]);
    return apply(world, { put: [{ ...world.story, narrator }] });
  }
  const refused = finalRefusals(desk.ledger.filter(({ pass }) => pass === 'narration'));
  throw refusal(refused, `The narration of week ${desk.week} was refused, so it was not published: run it again.`);
}

/** Tells the week on purpose: first by word of mouth, then in the news, which makes good what no NPC could say. */
export async function narrate(frozen: Frozen, mutated: Mutated): Promise<World> {
  const { desk, season } = frozen;
  const situation = situationOf(frozen, mutated);
  const { replacements, additions, tellings } = planRumours(situation, desk, season.settings.lineRate, desk.locks);
  // A line's order finds its step in the story.
  const story = { ...mutated.world.story, narrator: { ...situation.audience, tellings: [...tellings] } };
  const world = await replaceLines(desk, apply(mutated.world, { put: [story] }), replacements, additions);
  return tellNews(desk, { ...situation, world }, tellings);
}

/** Writes a held week's news again, after one of its changes was undone. What NPCs still say stands. */
export function retell(start: Start, mutated: Mutated): Promise<World> {
  const { world } = mutated;
  const stands = ({ matter, aboutId, lineKey }: Telling): boolean =>
    matter === 'secret' || matter === 'chapter' || find(world, 'line', lineKey)?.aboutId === aboutId;
  return tellNews(start.desk, situationOf(start, mutated), world.story.narrator?.tellings.filter(stands) ?? []);
}
