import { digest } from '../../algorithms/random/digest.ts';
import { storable } from '../../domain/canon/screen.ts';
import { nameFinder } from '../../domain/strings/name-glossary.ts';
import { isName, type SourceString } from '../../domain/strings/source-strings.ts';
import { tidied } from '../../domain/strings/tidied.ts';
import type { Platform } from '../../platform/platform.ts';
import { allDone } from '../gate/judge/hear.ts';
import { languageOf } from '../writing/writers/model/language.ts';
import { strayFinder } from '../writing/writers/model/stray-language.ts';
import type { Objection, TranslationGate } from './admit.ts';
import { askTranslator, type Commission, inBatches, type Request } from './ask-translator.ts';
import { loadStandings, machineKeyOf, type Standing } from './standing.ts';

const digestOf = ({ names }: Request): string =>
  digest(...Object.entries(names).flatMap(([name, text]) => (name === text ? [] : [name, text])));

/** For each speaker, their longest line that a person has translated, or else that the model has. */
function samplesIn(standings: readonly Standing[]): Map<string | null, string> {
  const said = standings.flatMap(({ string, human, machine }) => (string.speakerId && (human ?? machine)) || []);
  said.sort((a, b) => Number(a.by !== null) - Number(b.by !== null) || a.text.length - b.text.length);
  return new Map(said.map(({ string, text }) => [string.speakerId, text]));
}

/** Gives each request its translation once the gate has passed that, or else why it has none. */
async function attempt(platform: Platform, gate: TranslationGate, commission: Commission, batch: readonly Request[]) {
  const { locale } = commission.listed;
  const isStray = strayFinder({ language: locale });
  const answers = await askTranslator(platform, commission, batch);
  const results = new Map<Request, string | Objection>();
  const offers = batch.flatMap((request, at) => {
    const { string } = request;
    const answer = answers[at] ?? '';
    const text = typeof answer === 'string' ? tidied(answer, string) : '';
    if (text && !isStray(text, () => string.source)) return { request, string, locale, text };
    const message = `It is ${text ? `not in ${languageOf({ language: locale })}` : 'empty'}.`;
    results.set(request, typeof answer === 'string' ? { code: 'NOT_TRANSLATED', message } : answer);
    return [];
  });
  const objections = await gate.admit(offers, commission.run);
  for (const [at, { request, text }] of offers.entries()) results.set(request, objections[at] ?? text);
  return results;
}

async function store({ db, now }: Platform, { model, listed }: Commission, results: Map<Request, string | Objection>) {
  const rows = [...results].map(([request, result]) => ({
    locale: listed.locale,
    textId: request.string.textId,
    key: machineKeyOf(request.string),
    model,
    names: digestOf(request),
    madeAt: now(),
    ...(typeof result === 'string'
      ? { text: result }
      : { problemCode: result.code, problem: storable(result.message) }),
  }));
  // A failure leaves an earlier translation standing.
  await db.$executeRaw`
    INSERT INTO "MachineTranslation" AS known
    SELECT * FROM jsonb_populate_recordset(NULL::"MachineTranslation", ${JSON.stringify(rows)}::jsonb)
    ON CONFLICT (locale, "textId", key) DO UPDATE
    SET text = EXCLUDED.text, model = EXCLUDED.model, names = EXCLUDED.names, "madeAt" = EXCLUDED."madeAt",
      "problemCode" = EXCLUDED."problemCode", problem = EXCLUDED.problem
    WHERE EXCLUDED.text IS NOT NULL OR known.text IS NULL`;
}

/** A refused text gets one more try. Each batch is stored as it is done, so a run that is cut short loses little. */
async function translateBatch(platform: Platform, gate: TranslationGate, commission: Commission, batch: Request[]) {
  const results = await attempt(platform, gate, commission, batch);
  await store(platform, commission, results);
  const again = [...results].flatMap(([request, result]) =>
    typeof result === 'string' ? [] : { ...request, refused: result.advice ?? result.message },
  );
  if (again.length > 0) await store(platform, commission, await attempt(platform, gate, commission, again));
}

/**
 * Has the model translate those of the `wanted` strings that nobody has, and again its own that use a name whose
 * translation has changed. The names among `strings` go first, and are the glossary for the rest.
 */
export async function machineTranslate(
  platform: Platform,
  gate: TranslationGate,
  commission: Commission,
  strings: readonly SourceString[],
  wanted: (string: SourceString) => boolean,
): Promise<void> {
  const { locale } = commission.listed;
  const names = strings.filter(isName);

  async function translate(part: readonly SourceString[], namesIn: (text: string) => Request['names']): Promise<void> {
    const requests = new Map<string, Request>();
    const standings = await loadStandings(platform.db, gate, locale, part);
    const samples = samplesIn(standings);
    for (const { string, human, machine } of standings.filter(({ string }) => wanted(string))) {
      const request = { string, names: namesIn(string.source), sample: samples.get(string.speakerId) };
      if (!human && machine?.names !== digestOf(request))
        requests.set(`${machineKeyOf(string)} ${string.textId}`, request);
    }
    let done = 0;
    await allDone(
      inBatches(platform, commission, [...requests.values()]).map(async (batch) => {
        await translateBatch(platform, gate, commission, batch);
        done += batch.length;
        commission.run.job?.report({ message: `Translating into ${locale}`, done, total: requests.size });
      }),
    );
  }

  await translate(names, () => ({}));
  const named = await loadStandings(platform.db, gate, locale, names);
  // A name is translated once, but the judge reads it for each row: a faction's name may give one member away.
  await gate.admit(await gate.unjudged(named.flatMap(({ human, machine }) => human ?? machine ?? [])), commission.run);
  const settled = new Map(named.map(({ string, human, machine }) => [string.source, (human ?? machine)?.text]));
  const namesIn = nameFinder(names);
  await translate(
    strings.filter((string) => !isName(string)),
    (text) => Object.fromEntries(namesIn(text).map((name) => [name, settled.get(name) ?? name])),
  );
}
