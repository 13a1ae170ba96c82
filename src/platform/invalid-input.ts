import { z } from 'zod';
import { Failure, say, subject } from './failure.ts';

function limitOf(issue: z.core.$ZodRawIssue<z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall>): string {
  const [side, limit] = issue.code === 'too_big' ? ['at most', issue.maximum] : ['at least', issue.minimum];
  const amount = limit.toLocaleString('en');
  if (issue.origin === 'string' || issue.origin === 'array') {
    if (issue.code === 'too_small' && limit === 1) return 'needs a value';
    return `must have ${side} ${amount} ${issue.origin === 'string' ? 'characters' : 'entries'}`;
  }
  return issue.inclusive
    ? `must be ${side} ${amount}`
    : `must be ${issue.code === 'too_big' ? 'under' : 'over'} ${amount}`;
}

/** In place of zod's own words. A message that a schema gives goes first, and starts with its verb as these do. */
export function problemWith(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'too_big' || issue.code === 'too_small') return limitOf(issue);
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
  if (issue.code === 'unrecognized_keys') return `cannot have ${issue.keys.join(' or ')}`;
  if (issue.code !== 'invalid_type') return 'is not valid';
  if (issue.input === undefined || issue.input === null) return 'needs a value';
  return `must be ${issue.expected === 'int' ? 'a whole number' : `of type ${issue.expected}`}`;
}

/** What a person gave, or a failure that names the field at fault. `within` is the path to the input itself. */
export function checkInput<T>(schema: z.ZodType<T>, input: unknown, ...within: string[]): T {
  const { data, error } = schema.safeParse(input, { error: problemWith });
  if (!error) return data;
  const [{ path = [], message = '' } = {}] = error.issues;
  const field = z.core.toDotPath([...within, ...path]);
  throw new Failure('BAD_INPUT', say`Correct ${field ? subject('FIELD', field) : 'the input'}: it ${message}.`);
}
