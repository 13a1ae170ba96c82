import { weeklyCache } from '../../../../domain/world/weekly-cache.ts';
import { type Grammar, recover } from './grammar.ts';
import { ANY_PURSUIT, LIVING_IT_DOWN, PURSUITS, type Pursuit } from './phrases/pursuits.ts';
import { ANY_TRADE, TRADES } from './phrases/trades.ts';
import { asInfinitive } from './typed.ts';

/** An aim, understood. */
interface Ambition {
  readonly pursuit: Pursuit;
  readonly slots: Grammar;
}

const MATTERS = new Set(
  [...TRADES, ANY_TRADE].flatMap(({ right, keepsake, work, wrong }) => [...right, ...keepsake, ...work, ...wrong]),
);

/** An aim that someone else wrote is pursued in general steps, which quote it where they can. */
export function ambitionOf(aim: string): Ambition {
  const infinitive = asInfinitive(aim);
  for (const pursuit of PURSUITS) {
    const slots = pursuit.aims.map((form) => recover(form, aim)).find((found) => MATTERS.has(found?.matter ?? ''));
    if (slots) return { pursuit, slots: { ...slots, aim: infinitive } };
  }
  return { pursuit: ANY_PURSUIT, slots: { matter: null, aim: infinitive } };
}

/** What there is to say about a goal, if it is one of the ambition's own steps. */
export function remarksOn(goal: string, { pursuit, slots }: Ambition): Grammar {
  for (const [form = '', ...remark] of pursuit.steps) {
    const found = recover(form, goal);
    if (found && (found.matter ?? slots.matter) === slots.matter) return { ...slots, ...found, remark };
  }
  return { ...slots, remark: null };
}

const FORMS = [
  ...[...PURSUITS, ANY_PURSUIT].flatMap(({ steps }) => steps.map(([form = '']) => form)),
  ...LIVING_IT_DOWN,
];
const formsOfGoals = weeklyCache<string>({ max: 5000 });

/** The template that a goal was written from. Empty if a person or a model wrote it. */
export function formOf(goal: string): string {
  const form = formsOfGoals.get(goal) ?? FORMS.find((each) => recover(each, goal)) ?? '';
  formsOfGoals.set(goal, form);
  return form;
}
