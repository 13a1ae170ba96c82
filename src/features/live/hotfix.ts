import { storable } from '../../domain/canon/screen.ts';
import type { Line, Remark } from '../../domain/entities/entity.ts';
import type { World } from '../../domain/world/world.ts';
import { find } from '../../domain/world/world.ts';
import type { UnjudgedHotfix } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import { canonFor } from '../gate/edit-gate.ts';
import { publicLore } from '../gate/judge/evidence.ts';
import { openJudge } from '../gate/judge/open-judge.ts';
import { reasonOf } from '../gate/judge/overrule.ts';
import { isDoubt } from '../gate/judge/rulings.ts';
import { loadLatestPackage } from '../publishing/version.ts';
import { type Edited, releasedBy } from '../review/commit-edit.ts';
import { applyEdit } from '../review/edit.ts';
import { changing } from '../review/edits.ts';
import { findLiveSeason, loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import { OBEY_CANON } from './corrections.ts';

/** Someone is waiting for a hotfix, and a model that hangs would hold it for a quarter of an hour. */
const PATIENCE_SECONDS = 10;
const TRY_EVERY_MS = 60_000;

interface Hotfix {
  readonly key: string;
  readonly version: string;
  readonly text: string;
  /** Why it may go out on the rules alone, if the judge cannot be reached. */
  readonly rulesAlone?: string | null | undefined;
}

const isModelTrouble = (error: unknown): error is Failure =>
  error instanceof Failure && error.code.startsWith('MODEL_');

const speechIn = (world: World, key: string): Line | Remark | undefined =>
  find(world, 'line', key) ?? find(world, 'remark', key);

/** Publishes one line's or remark's new text at once. Other edits go on waiting. A judge that answers is never passed over. */
export async function hotfixLine(
  services: WritingServices,
  { key, version, text, rulesAlone }: Hotfix,
  by: string,
): Promise<Edited & { unjudged?: boolean }> {
  const { db, settings, now } = services;
  const reason = typeof rulesAlone === 'string' ? reasonOf(rulesAlone) : null;
  const { id: seasonId, headId } = await loadLiveSeason(db);
  const type = speechIn(await loadWorld(db, headId), key)?.type ?? 'line';
  const send = (changes?: Partial<WritingServices>): Promise<Edited> =>
    applyEdit(
      changes ? { ...services, ...changes } : services,
      { seasonId, madeFor: 'LIVE' },
      changing(type, { identity: key, version }, { text }),
      { by, mayApprove: true },
      'HOTFIX',
    );
  const modelTimeoutSeconds = Math.min(settings.modelTimeoutSeconds, PATIENCE_SECONDS);
  try {
    return await send(reason === null ? undefined : { settings: { ...settings, modelTimeoutSeconds } });
  } catch (error) {
    if (!isModelTrouble(error)) throw error;
    if (reason === null) {
      const message = `${error.message} An admin can send the hotfix on the rules alone, to be judged later.`;
      throw new Failure(error.code, message, { cause: error, remedy: { action: 'SEND_ON_RULES' } });
    }
  }
  // On the record before it is sent, so that no crash can leave it out there and never judged.
  const { id } = await db.unjudgedHotfix.create({
    data: { seasonId, lineKey: key, text: storable(text).trim(), reason, by, at: now() },
  });
  try {
    const sent = await send({ judgeIsDown: true });
    const line = speechIn(await loadWorld(db, releasedBy(sent).snapshotId), key);
    await db.unjudgedHotfix.update({ where: { id }, data: { text: line?.text } });
    return { ...sent, unjudged: true };
  } catch (error) {
    if (error instanceof Failure) await db.unjudgedHotfix.delete({ where: { id } });
    throw error;
  }
}

/** Longer than a hotfix takes. Until then, a line that the world lacks may be on its way. */
const SENDING_MS = 5 * 60_000;

/** Has the judge read the hotfixes that it missed. A line that it refuses is written again, as after new canon. */
export async function judgeHotfixes(
  services: WritingServices,
  by: string,
  job?: JobContext,
): Promise<UnjudgedHotfix[]> {
  const { db, settings, jobs, now } = services;
  const model = settings.judgeModel;
  const waiting = model ? await db.unjudgedHotfix.findMany({ where: { settledAt: null } }) : [];
  const season = waiting.length > 0 && (await findLiveSeason(db));
  if (!model || !season) return [];

  const { brief, id: seasonId, headId } = season;
  // A passed edit may have changed the head's line, while players still have the hotfix.
  const worlds = [await loadWorld(db, (await loadLatestPackage(db)).snapshotId), await loadWorld(db, headId)];
  const settled: UnjudgedHotfix[] = [];
  for (const { id, lineKey, text, at } of waiting) {
    const world = worlds.find((one) => speechIn(one, lineKey)?.text === text);
    const entity = world && speechIn(world, lineKey);
    if (!entity && now().getTime() - at.getTime() < SENDING_MS) continue;
    let ruling = null;
    if (world && entity) {
      const { canon } = await canonFor(db, world);
      const glossary = await services.lore.glossary(await publicLore(services, canon, brief));
      const judge = openJudge(services, model, { seasonId, week: world.story.week, brief, canon, glossary, job });
      [ruling = null] = await judge([{ entity, field: 'text', text }], world);
    }
    if (ruling?.code === 'NOT_JUDGED') continue;
    settled.push(await db.unjudgedHotfix.update({ where: { id }, data: { settledAt: now(), basis: ruling?.basis } }));
    if (!ruling?.code || isDoubt(ruling)) continue;
    services.log.warn({ lineKey, code: ruling.code }, 'The judge refuses a hotfix that went out on the rules alone');
    const correction = await jobs.enqueue(OBEY_CANON, {}, { by });
    // A job must not wait on one that may be queued behind it.
    if (!job) await jobs.wait(correction.id);
  }
  return settled;
}

/** Tries every minute, for as long as a hotfix is unjudged. Returns the function that stops it. */
export function startJudgingHotfixes(services: WritingServices): () => void {
  let isTrying = false;
  const attempt = (): void => {
    if (isTrying) return;
    isTrying = true;
    judgeHotfixes(services, 'schedule')
      .catch((err) => services.log[isModelTrouble(err) ? 'debug' : 'warn']({ err }, 'A hotfix is still unjudged'))
      .finally(() => {
        isTrying = false;
      });
  };
  const timer = setInterval(attempt, TRY_EVERY_MS);
  return () => clearInterval(timer);
}
