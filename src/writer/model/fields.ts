import { z } from 'zod';

const sentences = new Intl.Segmenter('und', { granularity: 'sentence' });

/** Mends only what has one reading. Markup and the like are left for the gate to refuse, with advice. */
function tidy(text: string): string {
  const flat = text
    .replace(/\p{Cs}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return /^(["“„«][^"“”„«»]*["”“»]|'.*')$/.test(flat) ? flat.slice(1, -1).trim() : flat;
}

const written = (mend: (text: string) => string): z.ZodType<string> =>
  z
    .string()
    .transform((text) => mend(tidy(text)))
    .refine((text) => text !== '', 'It is empty');

const unstopped = (text: string): string => text.replace(/[.。]$/, '');
const capital = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** The whole sentences that fit. If not even the first does, the gate will say so. */
function within(text: string, characters: number): string {
  let kept = '';
  for (const { segment } of sentences.segment(text)) {
    if (kept !== '' && (kept + segment).trimEnd().length > characters) break;
    kept += segment;
  }
  return kept.trimEnd();
}

export const prose = written((text) => text);
export const label = written(unstopped);
export const thingName = written((text) => unstopped(text).replace(/^(the|an?) /i, ''));
/** An aim or a goal: "Win back the ferry licence". */
export const order = written((text) => capital(unstopped(text).replace(/^to /i, '')));

export const speech = (speaker: string, characters: number): z.ZodType<string> =>
  written((text) => within(text.startsWith(`${speaker}:`) ? tidy(text.slice(speaker.length + 1)) : text, characters));

/** OpenAI refuses a double quote or a line break in a schema's own words. */
export const literal = (text: string): string => text.replace(/["\\]/g, "'").replace(/\s+/g, ' ');

/** One of `options`, which the model chooses by name. */
export function choice<T>(options: readonly T[], nameOf: (option: T) => string = String): z.ZodType<T> {
  const byName = new Map(options.map((option) => [literal(nameOf(option)), option]));
  return z.enum([...byName.keys()]).transform((name) => byName.get(name) as T);
}

type Filled<Shape> = { [Key in keyof Shape]: Shape[Key] extends infer Field ? ValueOf<Field> : never };
type ValueOf<Field> = Field extends z.ZodType ? z.output<Field> : Field;

/** An object of which the model writes only the fields that are schemas. The other fields are given, and added after. */
export function answer<Shape extends Record<string, z.ZodType | string | null | undefined>>(
  shape: Shape,
): z.ZodType<Filled<Shape>> {
  const fields = Object.entries(shape);
  const open = fields.filter((field): field is [string, z.ZodType] => field[1] instanceof z.ZodType);
  const given = Object.fromEntries(fields.filter(([, field]) => !(field instanceof z.ZodType)));
  return z.object(Object.fromEntries(open)).transform((values) => ({ ...values, ...given }) as Filled<Shape>);
}
