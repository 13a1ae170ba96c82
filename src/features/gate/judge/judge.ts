import { MEANING_RULES } from '../../../domain/canon/rules/meaning.ts';
import { violationOf } from '../../../domain/canon/screen.ts';
import type { Truth } from '../../../domain/canon/truth.ts';
import type { Violation } from '../../../domain/canon/violation.ts';
import { callModel, type ModelRun } from '../../../platform/model/call.ts';
import type { Platform } from '../../../platform/platform.ts';
import { hashText } from '../verdicts.ts';
import type { Case } from './cases.ts';
import { type Offence, questionAbout, SYSTEM_PROMPT } from './prompt.ts';
import { type Ruling, violationsIn } from './refusals.ts';

type Services = Pick<Platform, 'db' | 'settings'>;

const TOKENS_AN_ANSWER = 16;
/** Enough to halve a batch down to the one text that a model balks at, and no more for a model that balks at all. */
const BAD_REPLIES_A_BATCH = 7;

/** For each case its offence, null if it has none, or why the judge did not say. */
type Heard = Offence | null | string;

async function hear(services: Services, run: ModelRun, model: string, batch: readonly Case[]): Promise<Heard[]> {
  let patience = BAD_REPLIES_A_BATCH;
  const heardAlone = new Set<Case | undefined>();
  async function ask(cases: readonly Case[], again = false): Promise<Heard[]> {
    if (cases.length === 1) heardAlone.add(cases[0]);
    const { user, schema, read } = questionAbout(cases);
    const maxTokens = TOKENS_AN_ANSWER * (cases.length + 2);
    const outcome = await callModel(services, run, {
      model,
      pass: 'judge',
      system: SYSTEM_PROMPT,
      user,
      schema,
      maxTokens,
      exact: true,
      urgent: true,
    });
    if (outcome.kind === 'value') return read(outcome.value);
    const hopeless = outcome.kind === 'tooLong' ? cases.length === 1 : again || --patience < 0;
    if (hopeless) return cases.map(() => outcome.problem);
    if (cases.length === 1) return ask(cases, true);
    const half = Math.ceil(cases.length / 2);
    return (await Promise.all([ask(cases.slice(0, half)), ask(cases.slice(half))])).flat();
  }
  // In a batch a model confuses one text with another, and a text can accuse its neighbours. So a text is refused only
  // on a hearing of its own. If that gives no answer, the accusation stands.
  async function confirm(item: Case, heard: Heard): Promise<Heard> {
    if (heard === null || typeof heard === 'string' || heardAlone.has(item)) return heard;
    const [alone = heard] = await ask([item], true);
    return typeof alone === 'string' ? heard : alone;
  }
  const heard = await ask(batch);
  return Promise.all(batch.map((item, i) => confirm(item, heard[i] as Heard)));
}

function rulingOn(offence: Offence | null, model: string): Ruling {
  if (!offence) return { model, code: null, statement: null, truthKey: null };
  const { how, statement } = offence;
  if (statement.kind === 'fact')
    return { model, code: 'CONTRADICTS_TIMELINE', statement: statement.text, truthKey: null };
  const code = how === 'reveals' ? 'REVEALS_SECRET' : 'CONTRADICTS_CANON';
  return { model, code, statement: statement.text, truthKey: statement.truthKey };
}

/**
 * What the model holds against each case. It fails closed: a text with no usable answer is refused, and a model that
 * is down throws. An answer is stored, and serves until the text or a statement that bears on it changes.
 */
export async function judgeCases(
  services: Services,
  run: ModelRun,
  model: string,
  cases: readonly Case[],
  truths: readonly Truth[],
): Promise<Violation[][]> {
  const { db } = services;
  const bases = cases.map((item) => hashText(JSON.stringify([model, SYSTEM_PROMPT, item])));
  const open = new Map(
    cases.flatMap((item, i) => (item.statements.length === 0 ? [] : [[bases[i] ?? '', item] as const])),
  );
  if (open.size === 0) return cases.map(() => []);

  const verdicts = new Map<string, Violation[]>();
  for (const stored of await db.judgement.findMany({ where: { basis: { in: [...open.keys()] } } })) {
    verdicts.set(stored.basis, violationsIn(stored, truths));
    open.delete(stored.basis);
  }

  const waiting = [...open];
  const calls = Math.ceil(waiting.length / services.settings.modelBatch);
  const size = Math.ceil(waiting.length / calls);
  const hearings = Array.from({ length: calls }, async (_, call) => {
    const batch = waiting.slice(call * size, (call + 1) * size);
    const heard = await hear(
      services,
      run,
      model,
      batch.map(([, item]) => item),
    );
    const data = batch.flatMap(([basis, { text }], i) => {
      const answer = heard[i];
      if (typeof answer === 'object') return [{ basis, textHash: hashText(text), ...rulingOn(answer, model) }];
      const finding = { message: `${model} could not judge this. ${answer}` };
      verdicts.set(basis, [violationOf({ code: 'NOT_JUDGED', ...MEANING_RULES.NOT_JUDGED }, finding, truths)]);
      return [];
    });
    for (const ruling of data) verdicts.set(ruling.basis, violationsIn(ruling, truths));
    await db.judgement.createMany({ data, skipDuplicates: true });
  });
  // Batches that are under way when another fails still finish, so that what they cost is stored.
  await Promise.allSettled(hearings);
  await Promise.all(hearings);
  return bases.map((basis) => verdicts.get(basis) ?? []);
}
