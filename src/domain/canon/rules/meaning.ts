import type { Rule } from '../rule.ts';
import { CHANGE_THE_SUBJECT } from './secret-term.ts';

/** The model judge's rules. What breaks them depends on the model, so they have no fixed examples. */
export const MEANING_RULES = {
  CONTRADICTS_CANON: {
    refuses: 'A text that cannot be true if a truth is, rumours included.',
    advice: 'That goes against canon. Say something else.',
  },
  CONTRADICTS_TIMELINE: {
    refuses: 'A text that cannot be true if a fact of an earlier week is, unless it is a rumour marked `untrue`.',
    advice: 'That goes against what has happened. Say something else.',
  },
  REVEALS_SECRET: {
    refuses: 'A text that tells or plainly implies an unrevealed secret.',
    advice: CHANGE_THE_SUBJECT,
  },
  NOT_JUDGED: {
    refuses: 'A text about which the judge gave no usable answer.',
    advice: 'That could not be checked. Say it more briefly and plainly.',
  },
} as const satisfies Record<string, Pick<Rule, 'refuses' | 'advice'>>;
