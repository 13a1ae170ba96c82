import type { Script } from './compile.ts';
import { oneLine } from './names.ts';
import { type Choice, conditionText, indented, type Section, type Statement } from './script.ts';

const plain = (text: string): string => text.replace(/[\\{}[\]#<>/]/g, '\\$&');

const wide = (mark: string): string => String.fromCharCode(mark.charCodeAt(0) + 0xfee0);

/**
 * Yarn takes all before a line's first colon for its speaker. So every line names one, and in a name a colon, or a mark that
 * no line may begin with, becomes its wide form.
 */
const said = (speaker: string, text: string): string => `${plain(speaker.replace(/:|^[=[\]]/g, wide))}: ${plain(text)}`;

const read = (name: string): string => `$${name}`;

function option({ id, text, open, body }: Choice): string[] {
  const condition = open === true ? '' : ` <<if ${conditionText(open, read)}>>`;
  return [`-> ${said('Player', text)}${condition} #line:${id}`, ...indented(body.flatMap(spelt))];
}

function spelt(statement: Statement): string[] {
  switch (statement.op) {
    case 'set':
      return [`<<set $${statement.name} to ${JSON.stringify(statement.value)}>>`];
    case 'copy':
      return [`<<set $${statement.name} to $${statement.from}>>`];
    case 'count':
      return [`<<set $${statement.name} to $${statement.name} + 1>>`];
    case 'if':
      return [`<<if ${conditionText(statement.test, read)}>>`, ...indented(statement.body.flatMap(spelt)), '<<endif>>'];
    case 'hook':
      return [`<<${statement.hook} ${statement.args.map((id) => `"${id}"`).join(' ')}>>`];
    case 'say':
      return [`${said(statement.speaker, statement.text)} #line:${statement.id} #speaker:${statement.speakerId}`];
    case 'offer':
      return statement.choices.flatMap(option);
    case 'go':
      return [statement.to ? `<<jump ${statement.to}>>` : '<<stop>>'];
  }
}

const node = (title: string, lines: readonly string[]): string =>
  [`title: ${title}`, '---', ...lines, '===', ''].join('\n');

const section = ({ title, about, body }: Section): string =>
  node(title, [...(about ? [`// ${oneLine(about)}`] : []), ...body.flatMap(spelt)]);

/** The files of a Yarn Spinner project, by name, in the syntax of its version 2. */
export function yarnFiles({ index, refresh, conversations, lines, memories }: Script): Map<string, string> {
  const flags = [...memories.keys()].map((name) => ({ name, initial: false, about: 'The player has this memory' }));
  const declarations = [...index.variables, ...flags].flatMap(({ name, initial, about }) => [
    `/// ${oneLine(about)}`,
    `<<declare $${name} = ${JSON.stringify(initial)}>>`,
  ]);
  const variables = [
    node('variables', [...declarations, '<<stop>>']),
    node('refresh', [...refresh.flatMap(spelt), '<<stop>>']),
  ];
  const people = index.npcs.flatMap(({ name, talk }) =>
    option({ id: talk, text: oneLine(name), open: true, body: [{ op: 'go', to: talk }] }),
  );
  return new Map([
    ['variables.yarn', variables.join('\n')],
    ['conversations.yarn', [node('people', [...people, '<<stop>>']), ...conversations.map(section)].join('\n')],
    // Yarn refuses a file with no node.
    ['lines.yarn', lines.map(section).join('\n') || node('no_lines', ['<<stop>>'])],
  ]);
}
