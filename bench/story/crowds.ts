import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playtest } from '../../src/cli/playtest.ts';
import { folderReader, readPackage as openPackage } from '../../src/client/node.ts';
import { distanceBetween } from '../../src/domain/director/pacing/curve.ts';
import { playWeek, simulatedPlayers } from '../../src/domain/director/simulated-players.ts';
import { impliedBy } from '../../src/domain/plot/branches.ts';
import { optionsOnOffer } from '../../src/domain/plot/decisions.ts';
import { chaptersOf } from '../../src/domain/story/chapters.ts';
import { LARGEST_BATCH } from '../../src/features/players/read-batch.ts';
import { recordPlayerEvents } from '../../src/features/players/record-events.ts';
import { loadLiveSeason } from '../../src/features/snapshots/season.ts';
import { loadWorld } from '../../src/features/snapshots/snapshots.ts';
import { playbookFor } from '../../src/features/weekly/read-crowd.ts';
import { crowdOf, pacingOf } from '../../src/features/weekly/stored-week.ts';
import { openTestApp } from '../../test/support/app.ts';
import { approveDraft, EXAMPLE, importExample, q, readPackage, runJob, runWeeks } from '../../test/support/world.ts';
import { curveErrorOf, randomChooser } from '../director/random-choice.ts';
import { staleLinesIn } from './stale-lines.ts';

const PLAYERS = 100;
/** They vote only for one ending, and for the options that it depends on. */
const CAMPAIGNERS = 60;

/** The option that more than half of the voters last chose, counted here from the events that were sent. */
function majorityOf(events, options): string | undefined {
  const cast = events.filter(({ type, targetId }) => type === 'CHOOSE' && options.some(({ id }) => id === targetId));
  const votes = [...new Map(cast.map(({ playerId, targetId }) => [playerId, targetId])).values()];
  return options.find(({ id }) => votes.filter((vote) => vote === id).length > votes.length / 2)?.id;
}

/** The example's outlined season, published week by week to its ending, with a crowd whose events go through the database. */
export async function playSeason(seed: number) {
  const app = await openTestApp();
  try {
    await importExample(app);
    const brief = readFileSync(join(EXAMPLE, 'brief.yaml'), 'utf8');
    await approveDraft(app, (await runJob(app, `generateSeason(briefFile: ${q(brief)}, seed: ${seed})`)).approvalId);
    const season = await loadLiveSeason(app.db);
    let world = await loadWorld(app.db, season.headId);
    const last = world.decisions.find(({ chapterId }) => chapterId === chaptersOf(world).at(-1)?.id);
    const endings = last?.options.map(({ id }) => id) ?? [];
    const campaign = impliedBy(world, [endings[seed % endings.length] ?? '']);
    const players = simulatedPlayers(season.stream, PLAYERS);
    const atRandom = randomChooser(season, world);
    const sums = { overtaken: 0, stale: 0, curveError: 0, randomError: 0 };
    const sent = [];
    let shipped = readPackage(app);

    while (world.decisions.some(({ state }) => state === 'open')) {
      const { week } = world.story;
      const played = playWeek(players, world, await playbookFor(app, world), { seed: season.stream, week });
      const urged = campaign.filter((id) => optionsOnOffer(world).has(id));
      const events = [
        ...played.flatMap(({ player, deeds }) =>
          deeds.map((deed) => ({ ...deed, playerId: `p${players.indexOf(player)}` })),
        ),
        ...urged.flatMap((targetId) =>
          Array.from({ length: CAMPAIGNERS }, (_, n) => ({ type: 'CHOOSE', targetId, playerId: `c${n}` })),
        ),
      ].map((event, at) => ({ ...event, id: `${week}-${at}`, occurredAt: new Date((sent.length + at) * 1000) }));
      for (let from = 0; from < events.length; from += LARGEST_BATCH)
        await recordPlayerEvents(app, events.slice(from, from + LARGEST_BATCH));
      sent.push(...events);
      await runWeeks(app);

      const row = await app.db.week.findFirstOrThrow({ where: { seasonId: season.id, number: week + 1 } });
      const pacing = pacingOf(row);
      const [before, had] = [world, shipped];
      [world, shipped] = [await loadWorld(app.db, row.snapshotId), readPackage(app)];
      const chance = atRandom({ world: before, crowd: crowdOf(row), run: { seed: season.stream, week: week + 1 } });
      const { overtaken, stale } = staleLinesIn(had, shipped);
      for (const text of stale) console.error(`Seed ${seed}, week ${week + 1}, stale: ${text}`);
      sums.overtaken += overtaken;
      sums.stale += stale.length;
      sums.curveError += curveErrorOf(pacing, world);
      sums.randomError += distanceBetween(chance, pacing.target);
    }

    const clear = shipped.decisions.filter(({ options }) => majorityOf(sent, options));
    const bot = playtest(await openPackage(folderReader(join(app.settings.packagesDir, shipped.folder))));
    return {
      seed,
      weeks: world.story.week,
      clearMajorities: clear.length,
      followed: clear.filter(({ options, winnerId }) => majorityOf(sent, options) === winnerId).length,
      endings: endings.length,
      ending: endings.indexOf(shipped.decisions.find(({ id }) => id === last?.id).winnerId) + 1,
      questsPlayed: bot.length,
      botProblems: bot.flatMap(({ problems }) => problems).length,
      ...sums,
    };
  } finally {
    await app.close();
  }
}
