import { refusing, type TextRule } from '../rule.ts';

// Braces of any dialect, variables, printf formats, Tracery symbols, then what a failed interpolation leaves behind.
const TEMPLATE =
  /\$?\{+[^{}]{0,80}\}*|\}+|\$\(?[A-Za-z_]\w*|(?<!\d)%(?:\d\$)?[sdif]\b|%\w+%|<%|#[A-Za-z][\w.]*#|\b(?:undefined|NaN)\b/;

export const templateSyntax: TextRule = {
  code: 'TEMPLATE_SYNTAX',
  refuses: 'Placeholders and variables, and the traces of one that was not filled.',
  advice: 'Write the finished words, with no placeholders, braces or variables.',
  example: { on: 'line', passes: { text: 'I take 10% of the fare.' }, fails: { text: 'Welcome, {{user}}.' } },
  compile: refusing(TEMPLATE, (found) => `"${found}" is template syntax.`),
};
