import { audienceAfter, audienceBefore, questionOn } from '../../domain/director/narrator/audience.ts';
import { eventsBetween } from '../../domain/director/narrator/events.ts';
import { secretsAhead } from '../../domain/director/narrator/hints.ts';
import { headlinesOf, planNews, type Situation } from '../../domain/director/narrator/news.ts';
import { planRumours } from '../../domain/director/narrator/rumours.ts';
import type { Telling } from '../../domain/entities/narration.ts';
import { grounded, isStale } from '../../domain/plot/grounds.ts';
import { isLocked } from '../../domain/story/field-locks.ts';
import { toldOf } from '../../domain/world/visible.ts';
import { apply, find, get, type World } from '../../domain/world/world.ts';
import { inTurn } from '../../platform/turns.ts';
import { refusal } from '../gate/refusal.ts';
import { finalRefusals } from '../writing/attempts.ts';
import { runTasks } from '../writing/run-tasks.ts';
import { hintOf, personOf, placeOf, threadOf } from '../writing/subjects.ts';
import { chapterNews, narrationTask } from '../writing/tasks/plots.ts';
import type { Happening } from '../writing/writers/passes.ts';
import type { WritingRun } from '../writing/writing-run.ts';
import type { Frozen } from './freeze.ts';
import type { Mutated } from './mutate.ts';
import { makeUpRate, replaceLines, withdrawn } from './replace-lines.ts';

type Start = Pick<Frozen, 'run' | 'world' | 'crowd'>;

function situationOf({ run, world: before, crowd }: Start, { world, turns }: Mutated): Situation {
  const { truths } = run.canon;
  return {
    world,
    crowd,
    truths,
    events: eventsBetween(before, world, turns),
    audience: audienceBefore(before, run.week, run.fieldLocks),
    secrets: secretsAhead(world, truths, run.brief.reveals, run.lore.glossary),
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
      return chapterNews(world, event.chapter);
    case 'outcome': {
      const option = world.decisions.flatMap(({ options }) => options).find(({ id }) => id === event.beat.aboutId);
      return { what: 'outcome', option: option?.text ?? '', beat: event.beat.text };
    }
    case 'subplot':
      return {
        what: 'subplot',
        turn: event.turn,
        subplot: threadOf(event.subplot),
        familiar: !!questionOn(audience, event),
      };
    case 'goal':
      return {
        what: 'goal',
        person: personOf(world, aboutId),
        goal: event.npc.goal,
        newAim: event.newAim,
        beat: event.beat.text,
      };
    case 'feud': {
      const [source, target] = [personOf(world, event.tie.sourceId), personOf(world, event.tie.targetId)];
      return { what: 'feud', source, target, beat: event.beat.text };
    }
  }
}

/** A week is never published with last week's news. A plan that cannot be told loses its teases, then all but its headlines. */
async function tellNews(run: WritingRun, situation: Situation, planned: readonly Telling[]): Promise<World> {
  const { world: start, audience, secrets, events } = situation;
  const spoken = planned.filter(({ lineKey }) => find(start, 'line', lineKey));
  const whole = planNews(situation, spoken);
  const plans = [whole, whole.filter(({ act }) => act !== 'tease'), headlinesOf(events)];
  for (const plan of plans.filter(({ length }, index) => length !== plans[index - 1]?.length)) {
    const happenings = plan.map((telling) => happeningOf(situation, telling));
    const world = await runTasks(run, start, [narrationTask(run, start, happenings)]);
    if (world.story === start.story) continue;
    const narrator = audienceAfter(audience, world, secrets, events, [...plan, ...spoken]);
    return grounded(apply(world, { put: [{ ...world.story, narrator }] }));
  }
  const refused = finalRefusals(run.attempts.filter(({ pass }) => pass === 'narration'));
  throw refusal(refused, `The narration of week ${run.week} was refused, so it was not published: run it again.`);
}

/** Tells the week on purpose: first by word of mouth, then in the news, which makes good what no NPC could say. */
export async function narrate(frozen: Frozen, mutated: Mutated): Promise<World> {
  const { run, season } = frozen;
  const situation = situationOf(frozen, mutated);
  const { replacements, additions, tellings } = await inTurn(() =>
    planRumours(situation, run, season.settings.lineRate, run.fieldLocks),
  );
  // A line's task finds its step in the story.
  const story = { ...mutated.world.story, narrator: { ...situation.audience, tellings: [...tellings] } };
  const said = await replaceLines(run, apply(mutated.world, { put: [story] }), replacements, additions);
  const stale = toldOf(said).lines.filter((line) => isStale(said, line) && !isLocked(run.fieldLocks, line.key, 'text'));
  const world = await makeUpRate(run, frozen.world, withdrawn(said, stale), season.settings.lineRate);
  return tellNews(run, { ...situation, world }, tellings);
}

/** Writes a held week's news again, after one of its changes was undone. What NPCs still say stands. */
export function retell(start: Start, mutated: Mutated): Promise<World> {
  const { world } = mutated;
  const stands = ({ matter, aboutId, lineKey }: Telling): boolean =>
    matter === 'secret' || matter === 'chapter' || find(world, 'line', lineKey)?.aboutId === aboutId;
  return tellNews(start.run, situationOf(start, mutated), world.story.narrator?.tellings.filter(stands) ?? []);
}
