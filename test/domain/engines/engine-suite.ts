import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPackage } from '../../../src/client/index.ts';
import { compileScript } from '../../../src/domain/engines/compile.ts';
import { encodedId } from '../../../src/domain/engines/names.ts';
import { objective } from '../../../src/domain/story/quest-shapes.ts';
import { makePackage, vectors } from '../../client/packages.ts';
import { inOrder, walk } from './walks.ts';

export function packageOf(content) {
  const { files } = makePackage({ version: 1, content });
  return readPackage(async (name) => files.get(name));
}

/** `play(script, walks)` gives the transcript of each walk's moves. This gives what was seen in them. */
export function expectSameAsClient(play, content, walks, length) {
  const script = compileScript(content);
  const expected = Array.from({ length: walks }, (_, seed) => walk(content, script.index, seed, length));
  const played = play(
    script,
    expected.map(({ moves }) => moves),
  );
  expect(played.map(inOrder)).toEqual(expected.map(({ transcript }) => transcript));
  return played.flat();
}

const SYNTAX =
  String.raw`\ { } {0} [ ] [/b] [nomarkup] | # < > <> << >> -> <- => / // /* */ - -- --- * + ~ = === : ( ) " ' $ & ! ? % ^ @ ; , .`.split(
    ' ',
  );
const KEYWORDS = [
  'TODO:',
  'VAR x = 1',
  'CONST ',
  'LIST ',
  'INCLUDE a',
  'EXTERNAL ',
  'else:',
  'END',
  'title:',
  '<<stop>>',
  'not ',
];
const piece = fc.constantFrom(
  ...SYNTAX,
  ...KEYWORDS,
  ' ',
  '  ',
  '\n',
  '\t',
  '\u00A0',
  'a',
  '1',
  'é',
  '漢',
  '😀',
  'שלום\u200F',
);
const anyText = fc.string({ unit: piece, minLength: 1, maxLength: 6 }).filter((text) => text.trim() !== '');

const NEEDS_NOTHING = { questKey: null, progress: null, factId: null, optionId: null, memoryId: null };

function scene(key, npcId, text, options) {
  const nodes = [{ id: `node ${key}`, speakerId: npcId, text, next: null, options }];
  return { key, kind: 'scene', npcId, questKey: null, aboutId: null, requires: [], nodes };
}

/** What an export must do in either language. */
export function engineSuite(play) {
  const harbour = vectors('harbour');

  test('a small package plays as on our own client, and every hook is called', async () => {
    const seen = expectSameAsClient(play, await packageOf(harbour), 8, 60);
    expect(new Set(seen.map(([kind]) => kind)).size).toBe(8);
  });

  test('journeys count in their turn, as on our own client', async () => {
    const go = (locationId) => objective('reach', { locationId });
    const ask = objective('learn', { factId: 'word', npcId: 'wren' });
    const plans = {
      debt: [go('quay'), go('mill'), go('quay')],
      rumour: [ask, go('mill'), objective('obtain', { itemId: 'key' }), go('crypt')],
    };
    const quests = harbour.quests.map((quest) => ({ ...quest, objectives: plans[quest.key] ?? quest.objectives }));
    const seen = expectSameAsClient(play, await packageOf({ ...harbour, quests }), 6, 60);
    expect(seen.filter(([kind]) => kind === 'on_turn_in').map(([, key]) => key)).toContain('rumour');
  });

  test('options with any requirements and effects are open, and do, what they do on our own client', async () => {
    const { decisions } = await packageOf(harbour);
    const oneOf = (values) => fc.constantFrom(...values);
    const quest = oneOf([...harbour.quests.map(({ key }) => key), 'gone']);
    const [fact, memory] = [oneOf([...harbour.facts.map(({ id }) => id), 'gone']), oneOf(['a', 'b-c'])];
    const choice = oneOf([...decisions.flatMap(({ options }) => options.map(({ id }) => id)), 'gone']);
    const requirement = fc.oneof(
      fc.record({ questKey: quest, progress: oneOf(['available', 'active', 'ready', 'done']) }),
      ...[{ factId: fact }, { optionId: choice }, { memoryId: memory }, {}].map((fields) => fc.record(fields)),
    );
    const targets = { accept: quest, turnIn: quest, learn: fact, choose: choice, remember: memory };
    const effect = fc.oneof(
      ...Object.entries(targets).map(([type, targetId]) => fc.record({ type: fc.constant(type), targetId })),
    );
    const option = fc.record({
      requires: fc.array(
        requirement.map((fields) => ({ ...NEEDS_NOTHING, ...fields })),
        { maxLength: 1 },
      ),
      effects: fc.array(effect, { maxLength: 4 }),
    });
    const inOneBreath = [
      ['accept', 'rumour'],
      ['learn', 'word'],
      ['turnIn', 'rumour'],
    ].map(([type, targetId]) => ({ type, targetId }));
    const conversations = fc
      .sample(fc.array(option, { minLength: 5, maxLength: 5 }), { seed: 1, numRuns: 15 })
      .map((options, at) =>
        scene(
          `scene${at}`,
          harbour.npcs[at % 3].id,
          'Well?',
          [...options, { requires: [], effects: inOneBreath }].map((fields, n) => ({
            id: `option${at}_${n}`,
            text: 'So.',
            next: null,
            ...fields,
          })),
        ),
      );
    const seen = expectSameAsClient(play, await packageOf({ ...harbour, conversations }), 10, 50);
    expect(seen.filter(([kind]) => kind === 'on_turn_in').length).toBeGreaterThan(5);
  });

  test('text stays text, and so do names and ids, whatever characters they have', async () => {
    const texts = [...SYNTAX, ...KEYWORDS, ...fc.sample(anyText, { seed: 2, numRuns: 150 })];
    const npcs = [...harbour.npcs, ...texts.map((name, at) => ({ ...harbour.npcs[0], id: `${at}${name}`, name }))];
    const conversations = texts.map((text, at) => {
      const option = {
        id: `${text} ${at}`,
        text,
        next: null,
        requires: [],
        effects: [{ type: 'remember', targetId: text }],
      };
      return scene(`${at}${text}`, `${at}${text}`, text, [option]);
    });
    const content = await packageOf({
      ...harbour,
      npcs,
      conversations,
      quests: harbour.quests.map((quest) => ({ ...quest, title: '/* "\n' })),
    });
    const script = compileScript(content);
    const moves = script.index.conversations.flatMap(({ play: start }, at) => [
      { start },
      { pick: encodedId(`${texts[at]} ${at}`) },
    ]);
    const [seen] = play(script, [moves]);
    const tidy = (text) => text.replace(/[ \t\n]+/g, ' ').trim();
    expect(seen.filter(([kind]) => kind === 'option').map(([, , text]) => text)).toEqual(texts.map(tidy));
    expect(seen.filter(([kind]) => kind === 'line').map(([, , , text]) => text)).toEqual(
      texts.flatMap((text) => text.split('\n').map(tidy).filter(Boolean)),
    );
    expect(seen.filter(([kind]) => kind === 'on_remember').map(([, id]) => decodeURIComponent(id))).toEqual([
      ...new Set(texts),
    ]);
  });
}
