import { compilePhrases } from '../phrases.ts';
import type { TextRule } from '../rule.ts';

export const bannedWord: TextRule = {
  code: 'BANNED_WORD',
  refuses: "A word or phrase in the brief's `bannedWords`.",
  advice: 'Leave out the banned words.',
  example: {
    on: 'line',
    passes: { text: 'The ferry has begun to leak.' },
    fails: { text: 'The ferry is full of guns.' },
  },
  compile({ bannedWords }) {
    const find = compilePhrases(bannedWords.map((word) => [word, word] as const));
    return (text, words) =>
      find(text, words).map(({ label, span }) => ({
        message: `The brief bans "${label}".`,
        advice: `Do not write "${span.text}".`,
        span,
      }));
  },
};
