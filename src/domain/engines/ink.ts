import type { Script } from './compile.ts';
import { oneLine } from './names.ts';
import { type Choice, type Condition, conditionText, HOOKS, indented, type Section, type Statement } from './script.ts';

/** A backslash makes any character plain, but comments are cut before it is read, so each of their marks needs its own. */
function plain(text: string): string {
  const escaped = text.replace(/[\\{}[\]|#<>/*]/g, '\\$&');
  return /^(?:[-+~=(]|TODO|VAR|CONST|LIST|INCLUDE|EXTERNAL)/.test(escaped) ? `\\${escaped}` : escaped;
}

/** An ink save drops the variables that a story does not declare. So memories are kept in one, which every week does. */
const MEMORIES = [
  'VAR memories = "," // The ids of what the player remembers, each between commas',
  '',
  '=== function remembers(memoryId) ===',
  '~ return memories ? ("," + memoryId + ",")',
];

type Memories = Script['memories'];

const test = (condition: Condition, memories: Memories): string =>
  conditionText(condition, (name) => (memories.has(name) ? `remembers("${memories.get(name)}")` : name));

const block = (statements: readonly Statement[], memories: Memories): string[] =>
  statements.flatMap((statement) => spelt(statement, memories));

function choice({ id, text, open, body }: Choice, memories: Memories): string[] {
  const condition = open === true ? '' : `{${test(open, memories)}} `;
  return [`+ ${condition}[${plain(text)} #line:${id}]`, ...indented(block(body, memories))];
}

function spelt(statement: Statement, memories: Memories): string[] {
  switch (statement.op) {
    case 'set':
      if (memories.has(statement.name)) return [`~ memories += "${memories.get(statement.name)},"`];
      return [`~ ${statement.name} = ${JSON.stringify(statement.value)}`];
    case 'copy':
      return [`~ ${statement.name} = ${statement.from}`];
    case 'count':
      return [`~ ${statement.name}++`];
    case 'if':
      return [`{${test(statement.test, memories)}:`, ...indented(block(statement.body, memories)), '}'];
    case 'hook':
      return [`~ ${statement.hook}(${statement.args.map((id) => `"${id}"`).join(', ')})`];
    case 'say':
      return [
        `${plain(statement.text)} #line:${statement.id} #speaker:${statement.speakerId} #name:${plain(statement.speaker)}`,
      ];
    case 'offer':
      // The last is taken only when no other is open.
      return [...statement.choices.flatMap((one) => choice(one, memories)), '+ -> finish'];
    case 'go':
      return [`-> ${statement.to ?? 'finish'}`];
  }
}

const paragraph = (...lines: string[]): string => `${lines.join('\n')}\n`;

const knot = ({ title, about, body }: Section, memories: Memories): string =>
  paragraph(...(about ? [`// ${oneLine(about)}`] : []), `=== ${title} ===`, ...block(body, memories));

/** The files of an ink story, by name. `main.ink` includes the others. */
export function inkFiles({ index, refresh, conversations, lines, conditions, memories }: Script): Map<string, string> {
  const hooks = Object.entries(HOOKS).map(([name, args]) => `${name}(${args.join(', ')})`);
  const people = index.npcs.flatMap(({ name, talk }) => [
    `+ [${plain(oneLine(name))}]`,
    ...indented(['~ browsing = true', `-> ${talk}`]),
  ]);
  const main = [
    paragraph('INCLUDE variables.ink', 'INCLUDE conversations.ink', 'INCLUDE lines.ink'),
    paragraph(...hooks.map((hook) => `EXTERNAL ${hook}`)),
    paragraph(
      '// For trying the story in Inky. A game starts at a knot of its own choice.',
      'VAR browsing = false',
      '-> people',
    ),
    paragraph('=== people ===', ...people, '+ -> END'),
    paragraph('=== finish ===', '{browsing: -> people}', '-> END'),
    paragraph(
      '// These stand in for hooks that the game has not bound.',
      ...hooks.flatMap((hook) => [`=== function ${hook} ===`, '~ return']),
    ),
  ];
  const variables = [
    paragraph(
      ...index.variables.map(
        ({ name, initial, about }) => `VAR ${name} = ${JSON.stringify(initial)} // ${oneLine(about)}`,
      ),
    ),
    paragraph(...MEMORIES),
    paragraph('=== function refresh() ===', ...block(refresh, memories), '~ return'),
    ...[...conditions].map(([title, open]) =>
      paragraph(`=== function can_${title}() ===`, `~ return ${test(open, memories)}`),
    ),
  ];
  return new Map([
    ['main.ink', main.join('\n')],
    ['variables.ink', variables.join('\n')],
    ['conversations.ink', conversations.map((section) => knot(section, memories)).join('\n')],
    ['lines.ink', lines.map((section) => knot(section, memories)).join('\n')],
  ]);
}
