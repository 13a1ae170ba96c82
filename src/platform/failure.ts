import { z } from 'zod';
import type { FailureCode } from './failure-codes.ts';

export const SUBJECT_KINDS = ['TRUTH', 'ENTITY', 'FIELD', 'RULE', 'JOB', 'OPERATION'] as const;

export const REMEDIES = [
  'IMPORT_LORE',
  'REVIEW_LORE',
  'REVIEW_CANON',
  'SUPERSEDE_TRUTH',
  'GENERATE_SEASON',
  'REVIEW_DRAFT',
  'COMPLETE_DRAFT',
  'CANCEL_APPROVAL',
  'ACCEPT_SOFT_LOCK',
  'OVERRULE_JUDGE',
  'REVIEW_JUDGE',
  'REVIEW_STALE_TEXT',
  'SETTLE_STALE_TEXT',
  'REFRESH_HELD_WEEK',
  'SEND_ON_RULES',
  'STAGE_WEEK',
  'DECIDE_HELD_WEEK',
  'DECIDE_PROPOSALS',
  'CANCEL_JOB',
  'LIST_MAPS',
  'GET_SIGN_IN_LINK',
  'CLAIM_FOLDER',
  'CONFIGURE_SERVER',
] as const;

const subjectSchema = z.object({
  kind: z.enum(SUBJECT_KINDS),
  /** What a program knows it by: a key, an identity, a path or a code. */
  id: z.string(),
  /** What a person calls it, where the id does not say. */
  label: z.string().nullable(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** `text` is how a program or a terminal reads it. A screen words a part that has a `subject` for itself. */
const partSchema = z.object({ text: z.string(), subject: subjectSchema.nullable() });
export type Part = z.infer<typeof partSchema>;

/** What can be done about it. The command line turns this into a command, and the workbench into a link or a button. */
const remedySchema = z.object({ action: z.enum(REMEDIES), subjectId: z.string().nullish() });
export type Remedy = z.infer<typeof remedySchema>;

export const failureDetailsSchema = z.object({ parts: z.array(partSchema), remedy: remedySchema.nullable() });

export type Sentence = readonly Part[];

/** Names something in a sentence. */
export function subject(kind: Subject['kind'], id: string, label: string | null = null): Sentence {
  const text = (kind === 'JOB' && `job ${id}`) || (kind === 'ENTITY' && label && `"${label}"`) || id;
  return [{ text, subject: { kind, id, label } }];
}

const partsOf = (words: string | number | Sentence): Sentence =>
  typeof words === 'object' ? words : [{ text: String(words), subject: null }];

/** A sentence with subjects in it: say`The canon names ${name} in ${subject('TRUTH', key)}.` */
export function say(words: TemplateStringsArray, ...values: (string | number | Sentence)[]): Sentence {
  const parts = words.flatMap((text, index) => [...partsOf(text), ...partsOf(values[index] ?? '')]);
  return parts.filter(({ text }) => text !== '');
}

/**
 * An expected failure. The code is stable, and the message is one line that names the cause and the fix. Whatever may
 * reach a screen names keys, ids and paths only as subjects, and a command only as its remedy.
 */
export class Failure extends Error {
  override readonly name = 'Failure';
  readonly code: FailureCode;
  readonly parts: Sentence;
  readonly remedy: Remedy | null;

  constructor(code: FailureCode, message: string | Sentence, options?: ErrorOptions & { remedy?: Remedy | null }) {
    super(
      partsOf(message)
        .map(({ text }) => text)
        .join(''),
      options,
    );
    this.code = code;
    this.parts = partsOf(message);
    this.remedy = options?.remedy ?? null;
  }
}
