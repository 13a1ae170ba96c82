import { namesSecret } from '../secret-marks.ts';

export type Attributes = Readonly<Record<string, string>>;

/** The classes that a page's own style sheets strike out or hide. Google Docs gives all its formatting so. */
export interface Classes {
  readonly struck: Set<string>;
  readonly hidden: Set<string>;
}

const STRIKES = /text-decoration(?:-line)?\s*:[^;]*line-through/i;
const HIDES = /(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all)/i;

/** Only a rule for one class, outside any media query, says what becomes of its text. */
export function classesIn(html: string): Classes {
  const classes: Classes = { struck: new Set(), hidden: new Set() };
  const sheets = html
    .split(/<style\b[^<>]*>/i)
    .slice(1)
    .map((rest) => rest.split(/<\/style/i, 1)[0] ?? '');
  let depth = 0;
  for (const piece of sheets
    .join('')
    .replace(/\/\*[^*]{0,2000}\*\//g, '')
    .split('}')) {
    const parts = piece.split('{');
    depth = Math.max(0, depth + parts.length - 2);
    const [selectors = '', declarations = ''] = depth === 0 ? parts : [];
    for (const selector of selectors.split(',')) {
      const name = /^\w*\.([\w-]+)$/.exec(selector.trim())?.[1];
      if (name && STRIKES.test(declarations)) classes.struck.add(name);
      if (name && HIDES.test(declarations)) classes.hidden.add(name);
    }
  }
  return classes;
}

const classesOf = (attributes: Attributes): string[] => attributes.class?.split(/\s+/) ?? [];

export const isStruck = (tag: string, attributes: Attributes, { struck }: Classes): boolean =>
  /^(?:s|del|strike)$/.test(tag) ||
  STRIKES.test(attributes.style ?? '') ||
  classesOf(attributes).some((name) => struck.has(name));

/** What marks an element secret. */
export function markOf(tag: string, attributes: Attributes, { hidden }: Classes): string | undefined {
  const named = classesOf(attributes).find((name) => namesSecret(name) || hidden.has(name));
  if (named) return `class "${named}"`;
  if (namesSecret(tag)) return `element "${tag}"`;
  if ('hidden' in attributes || HIDES.test(attributes.style ?? '')) return 'hidden element';
  const data = Object.entries(attributes).find(
    ([name, value]) =>
      name.startsWith('data-') &&
      (/^data-(?:visibility|audience|access|type)$/.test(name)
        ? namesSecret(value)
        : namesSecret(name.slice(5).replace(/^mx-/, '')) && value !== 'false'),
  );
  return data && `attribute "${data[0]}"`;
}

/** What an element without text stands for, as a checkbox does. */
export function signOf(tag: string, attributes: Attributes): string {
  const names = classesOf(attributes);
  if (tag === 'input' && attributes.type === 'checkbox') return 'checked' in attributes ? 'Yes' : 'No';
  return names.includes('checkbox-on') ? 'Yes' : names.includes('checkbox-off') ? 'No' : '';
}
