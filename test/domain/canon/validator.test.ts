import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, entitiesOf } from '../../../src/domain/world/world.ts';
import { item, line, npc, quest, truths, validator, world } from './sample-world.ts';

const [orm, edda] = world.npcs;
const codesOf = ({ violations }) => violations.map((list) => list.map(({ code }) => code));
const revealed = truths.map((truth) => ({ ...truth, secret: false }));

describe('admitting', () => {
  test('a refused proposal changes nothing, and later ones see only those accepted', () => {
    const result = validator().admit([
      { put: [line('a', 'Fog again.'), line('b', 'Ask the Pale Warden.')], remove: ['boat'] },
      { put: [line('c', 'Fog again.')] },
      { put: [line('d', 'Fog, again!')] },
    ]);
    expect(codesOf(result)).toEqual([['SECRET_TERM'], [], ['EXACT_REPEAT']]);
    expect(result.world.lines).toEqual([...world.lines, line('c', 'Fog again.')]);
  });

  test('entities of one proposal may refer to each other, and must leave together', () => {
    const result = validator().admit([
      { put: [quest('q', 'book')] },
      { put: [quest('q', 'book'), item('book')] },
      { remove: ['book'] },
      { remove: ['book', 'q'] },
    ]);
    expect(codesOf(result)).toEqual([['BROKEN_REFERENCE'], [], ['BROKEN_REFERENCE'], []]);
    expect(result.world).toEqual(world);
  });

  test('an outline may leave fields unwritten, but what it does write is judged', () => {
    const outline = npc('new', 'Bren Tarrow', { personality: '', goal: '', mood: '', routines: [] });
    const unwritten = ['personality', 'goal', 'mood', 'routines'];
    const result = validator('forge').admit([
      { put: [outline] },
      { put: [{ ...outline, goal: 'Find the third moon' }], unwritten },
      { put: [outline], unwritten },
    ]);
    expect(codesOf(result).map((codes) => [...new Set(codes)])).toEqual([['BAD_SHAPE'], ['FORBIDDEN_PHRASE'], []]);
  });

  test('an old text that new canon forbids does not block a change to another field', () => {
    const stale = { ...edda, voice: 'Swears by the third moon.' };
    expect(codesOf(validator().admit([{ put: [{ ...stale, mood: 'wary' }] }], apply(world, { put: [stale] })))).toEqual(
      [[]],
    );
  });

  test('one validator gives the same answers as a fresh one, whatever worlds it has seen', () => {
    const texts = [
      'Fog again.',
      'Hail, mark my words.',
      'Haldane owes me.',
      'The Salt Ring is hiring.',
      world.lines[1].text,
    ];
    const keys = fc.constantFrom('a', 'b', 'boat', 'omen0', 'tie');
    const proposal = fc.record({
      put: fc.array(
        fc.tuple(fc.constantFrom('a', 'b', 'boat'), fc.constantFrom(...texts)).map(([key, text]) => line(key, text)),
        { maxLength: 1 },
      ),
      remove: fc.array(keys, { maxLength: 2 }),
    });
    const used = validator();
    fc.assert(
      fc.property(fc.array(proposal, { maxLength: 8 }), (proposals) => {
        const together = used.admit(proposals);
        let alone = world;
        for (const one of proposals) alone = validator().admit([one], alone).world;
        expect(entitiesOf(together.world)).toEqual(entitiesOf(alone));
        expect(used.audit(together.world)).toEqual([]);
      }),
      { seed: 2, numRuns: 60 },
    );
  });
});

describe('the game profile', () => {
  const performing = (name, ...args) => ({ ...orm, routines: [{ when: [], perform: [{ name, args }] }] });

  test.each([[['Fly']], [['TalkTo', 'quay']], [['TalkTo']], [['Idle', 'edda']]])('the action %j is refused', (call) => {
    expect(validator().codes(performing(...call))).toEqual(['OUTSIDE_PROFILE']);
  });

  test('a line longer than the game can show is refused', () => {
    expect(validator().codes(line('long', 'row '.repeat(56)))).toEqual(['OUTSIDE_PROFILE']);
  });

  test("what is left of the last season's profile may stay until it retires", () => {
    const { codes } = validator('forge');
    expect(codes(quest('q', 'harp'), item('harp', 'harp'))).toEqual(['OUTSIDE_PROFILE']);
    expect(codes(quest('q', 'harp', { state: 'closing' }), item('harp', 'harp'))).toEqual([]);
    expect(codes({ ...orm, mood: 'smug', departing: true })).toEqual([]);
  });
});

describe('mutation levels', () => {
  const hiding = { ...orm, hidden: { truthKey: 'WARDEN', goal: 'Lead the Salt Ring', faction: 'Salt Ring' } };
  const unmasking = [{ put: [{ ...orm, goal: 'Lead the Salt Ring', faction: 'Salt Ring' }] }];

  test('a Major NPC may take a new aim, and not a new role', () => {
    expect(validator().codes({ ...edda, aim: 'Leave the river' })).toEqual([]);
    expect(validator().codes({ ...edda, role: 'pirate' })).toEqual(['MUTATION_TOO_DEEP']);
  });

  test('a week cannot raise the level to allow itself more', () => {
    expect(validator().codes({ ...orm, mutationLevel: 'rewrite', role: 'pirate' })).toEqual([
      'IMMUTABLE_FIELD',
      'MUTATION_TOO_DEEP',
    ]);
  });

  test('a week cannot remove an NPC, or change a line under its id', () => {
    const start = apply(world, { put: [npc('new', 'Bren Tarrow')] });
    const proposals = [{ remove: ['new'] }, { put: [{ ...world.lines[0], text: 'Other words.' }] }];
    expect(codesOf(validator().admit(proposals, start))).toEqual([['IMMUTABLE_FIELD'], ['IMMUTABLE_FIELD']]);
  });

  test('a hidden part comes out with its secret, and not before', () => {
    const start = apply(world, { put: [hiding] });
    expect(codesOf(validator().admit(unmasking, start))[0]).toContain('IMMUTABLE_FIELD');
    expect(codesOf(validator('week', { canon: revealed }).admit(unmasking, start))).toEqual([[]]);
    expect(validator().audit(start)).toEqual([]);
  });

  test('a person is not bound by them', () => {
    expect(validator('edit').codes({ ...orm, name: 'Elara Marsh', role: 'pirate' })).toEqual([]);
  });
});

describe('secrets', () => {
  test("harmless lines are refused once they meet in one speaker's record", () => {
    const proposals = [
      { put: [line('a', 'Haldane owes me.')] },
      { put: [line('b', 'The Salt Ring is hiring.')] },
      { put: [{ ...edda, goal: 'Join the Salt Ring' }] },
      { put: [line('b', 'The Salt Ring is hiring.')], remove: ['a'] },
      { put: [line('b', 'The Salt Ring is hiring.', { npcId: 'orm' })] },
    ];
    const refused = ['SECRET_IN_RECORD'];
    expect(codesOf(validator().admit(proposals))).toEqual([[], refused, refused, [], refused]);
  });

  test('no advice quotes a secret, even that of a rule which quotes the text', () => {
    const canon = truths.map((truth) => ({ ...truth, forbids: truth.secret ? ['warden is dead'] : [] }));
    const start = apply(world, {
      put: [line('old', 'I saw the Pale Warden by the weir at dusk with a lamp and a dog.')],
    });
    const texts = [
      'The warden is dead.',
      'I saw the Pale Walker by the weir at dusk with a lamp and a dog.',
      '<Pale Warden>',
    ];
    const { violations } = validator('week', { canon }).admit(
      texts.map((text) => ({ put: [line('new', text)] })),
      start,
    );
    expect(violations.map(([{ code }]) => code)).toEqual(['FORBIDDEN_PHRASE', 'NEAR_REPEAT', 'SECRET_TERM']);
    for (const { advice } of violations.flat()) expect(advice).not.toMatch(/warden|haldane/i);
  });
});

describe('auditing', () => {
  test('it names the entity and field to rewrite, and never a name that cannot be', () => {
    const put = [
      line('leak', 'The Salt Ring is hiring.', { npcId: 'orm' }),
      { ...edda, voice: 'Swears by the third moon.' },
    ];
    expect(validator().audit(apply(world, { put, remove: ['mill'] }))).toMatchObject([
      {
        code: 'FORBIDDEN_PHRASE',
        identity: 'edda',
        field: 'voice',
        truthKey: 'TWO_MOONS',
        span: { start: 14, end: 24 },
      },
      { code: 'BROKEN_REFERENCE', identity: 'quay', field: 'connections' },
      { code: 'SECRET_IN_RECORD', identity: 'leak', field: 'text', truthKey: 'WARDEN' },
    ]);
  });

  test('a revelation may state a truth in its own words, once it is no secret', () => {
    const revelations = truths.map(({ key, statement }) => ({ truthKey: key, text: statement, week: 0 }));
    const told = apply(world, { put: [{ ...world.story, revelations }] });
    expect(validator().audit(told)[0]).toMatchObject({ code: 'SECRET_TERM', field: 'revelations' });
    expect(validator('week', { canon: revealed }).audit(told)).toEqual([]);
  });
});
