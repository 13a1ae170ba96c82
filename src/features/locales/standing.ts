import { isName, type SourceString } from '../../domain/strings/source-strings.ts';
import { groupBy } from '../../domain/world/groups.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Objection, Offer, TranslationGate } from './admit.ts';

/** A stored translation that neither the rules nor the judge have refused. */
export interface Translated extends Offer {
  /** The person who passed or made it. Null for a model's that nobody has passed. */
  readonly by: string | null;
  /** The model whose words these are, if they are a model's. */
  readonly model: string | null;
}

/** All that is stored for one string in one locale. */
export interface Standing {
  readonly string: SourceString;
  readonly human?: Translated;
  /** With a digest of the names' translations that the model was given. */
  readonly machine?: Translated & { readonly names: string };
  /** Why the translation that there would have been is refused. */
  readonly objection?: Objection;
}

/** A name is one word for one thing, so the model translates it once for all its rows. */
export const machineKeyOf = (string: SourceString): string => (isName(string) ? '' : string.key);

/** Whether a translation that was let tell these secrets may stand for the string. */
export const mayStandFor = (gate: TranslationGate, string: SourceString, tells: readonly string[]): boolean =>
  !tells.some((key) => gate.secretsFor(string).includes(key));

/** Many languages have one word for a man's job and another for a woman's, so nobody is given someone else's. */
const isPersonal = ({ field }: SourceString): boolean => field === 'role';

/** A person's translation of the row comes first, and then the newest of the same words in another row. */
export async function loadStandings(
  db: Transaction,
  gate: TranslationGate,
  locale: string,
  strings: readonly SourceString[],
): Promise<Standing[]> {
  const textIds = [...new Set(strings.map(({ textId }) => textId))];
  const people = await db.translation.findMany({ where: { locale, lineId: { in: textIds } } });
  people.sort((a, b) => b.importedAt.getTime() - a.importedAt.getTime() || (a.lineKey < b.lineKey ? -1 : 1));
  const byText = groupBy(people, ({ lineId }) => lineId);
  const machines = await db.machineTranslation.findMany({ where: { locale, textId: { in: textIds } } });
  const byPlace = new Map(machines.map((row) => [`${row.key} ${row.textId}`, row]));

  return strings.map((string) => {
    const same = byText.get(string.textId) ?? [];
    const own =
      same.find(({ lineKey }) => lineKey === string.key) ??
      (isPersonal(string) ? undefined : same.find(({ tells }) => mayStandFor(gate, string, tells)));
    const made = byPlace.get(`${machineKeyOf(string)} ${string.textId}`);
    const human = own && { string, locale, text: own.text, by: own.importedBy, model: own.model };
    const machine = made?.text
      ? { string, locale, text: made.text, by: null, model: made.model, names: made.names }
      : undefined;
    const [toHuman, toMachine] = [human, machine].map((offer) => offer && gate.objectionTo(offer));
    const failed = made?.problem ? { code: made.problemCode ?? '', message: made.problem } : undefined;
    return {
      string,
      human: toHuman ? undefined : human,
      machine: toMachine ? undefined : machine,
      objection: toHuman ?? (human ? undefined : (toMachine ?? failed)),
    };
  });
}
