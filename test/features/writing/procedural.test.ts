import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TRIGGERS } from '../../../src/domain/entities/vocabulary.ts';
import { ambitionOf, formOf } from '../../../src/features/writing/writers/procedural/ambition.ts';
import { proceduralWriter } from '../../../src/features/writing/writers/procedural/procedural-writer.ts';
import { matterOf } from '../../../src/features/writing/writers/procedural/subplots.ts';
import { asInfinitive, asTrade, reported } from '../../../src/features/writing/writers/procedural/typed.ts';
import { asksFor, orm, setting, subjects } from './sample-asks.ts';

const write = async (pass, list, more = {}) =>
  (await proceduralWriter.write(pass, setting, asksFor(pass, more, list))).map(({ answer }) => answer);
const times = (count, subject) => Array.from({ length: count }, () => subject);

describe('what a person typed', () => {
  test.each([
    ['Protect the village.', 'protect the village'],
    ['to find her lost brother', 'find my lost brother'],
    ['She wants to pay off her debts', 'pay off my debts'],
    ['Prove himself (to the guild)', 'prove myself'],
    ['Find The Lost Ring', 'find the Lost Ring'],
    ['Sell potions to the player', 'sell potions to a visitor'],
    ['Survive', 'survive'],
    ['Win over the council', 'win over the council'],
    ['World domination', null],
    ['Revenge on the Baron', null],
    ['Control of the docks', null],
    ['Protects the village', null],
    ['Finding the relic', null],
    ['Trade', null],
    ['Guard duty', null],
    ['Protect the queen and her children', null],
    ['Bring her to justice', null],
    ['FIND THE RING', null],
    ['Sell fish/bait', null],
    ['Die Fähre zurückgewinnen', null],
  ])('the goal "%s" follows "I must" as %s', (typed, spoken) => expect(asInfinitive(typed)).toBe(spoken));

  test('a goal is reported in the third person', () =>
    expect(reported('Avenge his father')).toBe('avenge their father'));

  test.each([
    ['Captain of the Watch, retired', 'captain'],
    ['The Blacksmith', 'blacksmith'],
    ['Town crier', 'town crier'],
    ['Quest giver', null],
    ['Antagonist', null],
    ['Comic relief', null],
    ['NPC', null],
    ["Mara's sister", null],
    ['Queen of the North', null],
    ['Sells fish', null],
    ['Guards', null],
  ])('the role "%s" is the trade %s', (typed, trade) => expect(asTrade(typed)).toBe(trade));

  test.each(['World domination', 'Protects her family; hates {orcs} [a|b]'])(
    'someone whose goal is "%s" has many different lines, and none of them quotes it',
    async (goal) => {
      const speaker = { ...orm, aim: goal, goal, role: 'Quest giver', faction: 'None', personality: '???', voice: '-' };
      const asks = ['goal', 'mood'].flatMap((about) =>
        TRIGGERS.slice(0, 4).flatMap((trigger) =>
          times(15, { speaker, kind: 'line', trigger, topic: { about }, recent: [] }),
        ),
      );
      const lines = (await write('line', asks)).map(({ text }) => text);
      expect(lines.join('\n')).not.toMatch(/domination|orcs|quest giver|the None|null|[{}[\]]/i);
      expect(new Set(lines).size).toBeGreaterThan(110);
    },
  );

  test('a settled aim and personality shape the goal and the voice', async () => {
    const settled = { aim: 'Find her lost brother', personality: 'Gruff, but fair.' };
    const [{ goal, voice }] = await write('character', [{ ...subjects.character[0], settled }]);
    expect(goal).toContain('find my lost brother');
    expect(voice).toMatch(/^Blunt/);
  });
});

test('open subplots never share a plot while another is free', async () => {
  const opening = { ...subjects.subplot[0], scale: 'minor', takenTitles: ['The Wandering Cat', 'The Prize Pie'] };
  const titles = [...opening.takenTitles, ...(await write('subplot', times(11, opening))).map(({ title }) => title)];
  expect(new Set(titles.map((title) => matterOf(title).plot)).size).toBe(13);
});

test('every plot has its own bad ending', async () => {
  const opened = await write('subplot', times(14, { ...subjects.subplot[0], scale: 'minor', takenTitles: [] }));
  const majors = await write('subplot', times(6, { ...subjects.subplot[0], takenTitles: [] }));
  for (const { title } of [...opened, ...majors]) expect(matterOf(title).plot.fail).toHaveLength(2);
});

test('a cast seldom shares the pattern of a goal, and each goal can be spoken', async () => {
  const goals = (await write('character', times(30, subjects.character[0]))).map(({ goal }) => goal);
  expect(new Set(goals.map(formOf)).size).toBeGreaterThanOrEqual(28);
  expect(goals.filter((goal) => asInfinitive(goal) === null)).toEqual([]);
});

test("a new goal keeps clear of the others' goals", async () => {
  const [, subject] = subjects.plan;
  const beside = async (takenGoals) =>
    (await write('plan', [{ ...subject, assignment: { ...subject.assignment, takenGoals } }]))[0].drive.goal;
  const first = await beside([]);
  expect(formOf(await beside([first]))).not.toBe(formOf(first));
});

test.each([
  ['Brimstone Docks', 'district', 'harbour'],
  ['Temple of the Tides', 'quarter', 'temple'],
  ['Ambassadors Row', 'district', 'city'],
  ['Blackwood', 'town', 'city'],
])('%s, a %s, is shown as a %s, in the words of the lore alone', async (name, role, kind) => {
  const entry = { name, role, kind: 'place', summary: 'Quiet and rich.', aliases: [], living: true };
  expect(await write('location', [{ entry, suggestedKind: 'camp', takenNames: [] }])).toEqual([
    { name, kind, description: 'Quiet and rich.' },
  ]);
});

test('no template makes a place or faction the subject of a singular verb, since its name may be a plural', () => {
  const folder = new URL('../../../src/features/writing/writers/procedural/phrases/', import.meta.url);
  const templates = readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('\n');
  const subjectOfVerb =
    /(?<!(?:at|of|to|from|in|for|about) )\{(?:place|near|afar|guild|faction|circle)\} \[?(?:is|was|has|[a-z]+[^su\W]s)\b.*/g;
  expect(templates.match(subjectOfVerb)).toBeNull();
});

test("the recap tells what came before, and none of the week's news", async () => {
  const [subject] = subjects.narration;
  const before = { title: 'Low Water', summary: 'The river drops.', truth: 'The river dropped a fathom.' };
  const revealed = ['Orm Haldane sank the old ferry himself.'];
  const [{ transitionNarrative, recap }] = await write('narration', [
    { ...subject, revealed, chapters: [before, ...subject.chapters] },
  ]);
  expect(recap).toContain(before.truth);
  const sentences = recap.split(/(?<=\.)\s+/);
  expect(sentences.filter((sentence) => transitionNarrative.includes(sentence))).toEqual([]);
});

test('no two subplots open under one title, however often the gate has refused', async () => {
  const [opening] = subjects.subplot;
  const titles = (await write('subplot', times(20, opening), { attempt: 9 })).map(({ title }) => title);
  expect(new Set(titles).size).toBe(20);
});

test('the news gives a title once, even if two subplots have it', async () => {
  const [subject] = subjects.narration;
  const happening = subject.happenings.find(({ familiar }) => familiar === false);
  const [{ transitionNarrative }] = await write('narration', [{ ...subject, happenings: times(2, happening) }]);
  expect(transitionNarrative.split(happening.subplot.title)).toHaveLength(2);
});

test('a speaker does not make one remark twice among lines that are written together', async () => {
  const mood = subjects.line.find(({ topic }) => topic.about === 'mood');
  const lines = await write('line', times(8, { ...mood, trigger: 'bark' }));
  const sentences = lines.flatMap(({ text }) => text.split(/(?<=[.!?]) /)).filter(({ length }) => length > 20);
  expect(new Set(sentences).size).toBe(sentences.length);
});

test('a quest line that keeps being refused stops listing its steps', async () => {
  const offer = subjects.line.find(({ topic, trigger }) => topic.about === 'quest' && trigger === 'offer');
  const [step] = offer.topic.steps;
  const steps = [
    { ...step, verb: 'unlock', prop: 'lock' },
    { ...step, verb: 'obtain', prop: 'prize' },
  ];
  const listing = async (attempt) =>
    (await write('line', times(10, { ...offer, topic: { ...offer.topic, steps } }), { attempt })).filter(({ text }) =>
      text.includes('the lock'),
    );
  expect(await listing(1)).toHaveLength(10);
  expect(await listing(8)).toEqual([]);
});

test('a lord is never given a homely voice', async () => {
  const lords = await write('character', times(30, { ...subjects.character[0], role: 'Lord' }));
  expect(lords.filter(({ voice }) => voice.startsWith('Warm'))).toEqual([]);
});

test('a speaker who keeps being refused a name talks of something else', async () => {
  const gossip = subjects.line.find(({ topic }) => topic.about === 'tie');
  const lines = await write('line', times(10, gossip), { attempt: 8 });
  expect(lines.filter(({ text }) => text.includes(gossip.topic.tie.other.name))).toEqual([]);
});

test('of those who are handed the same news, only the first quotes it', async () => {
  const news = subjects.line.find(({ topic }) => topic.about === 'news');
  const lines = await write('line', times(5, { ...news, trigger: 'gossip' }));
  expect(lines.filter(({ text }) => text.includes(news.topic.news))).toHaveLength(1);
});

test('the invented names of a cast seldom begin alike', async () => {
  const names = (await write('cast', times(12, { ...subjects.cast[0], entry: null }))).map(({ name }) => name);
  const stems = names.flatMap((name) => name.split(' ')).map((word) => word.slice(0, 3));
  expect(new Set(stems).size).toBeGreaterThan(0.75 * stems.length);
});

test('a subplot that keeps worsening never has the same thing happen twice', async () => {
  const soFar = { title: 'The Election of the Warden', summary: 'It begins.' };
  const turns = [0, 1, 2, 3, 4, 5].map((timesBefore) => ({ ...subjects.subplot[1], soFar, timesBefore }));
  const beginnings = (await write('subplot', turns)).map(({ summary }) => summary.slice(0, 30));
  expect(new Set(beginnings).size).toBe(6);
});

test('people of one trade seldom want the same thing', async () => {
  const aims = (await write('character', times(12, subjects.character[0]))).map(({ aim }) => aim);
  expect(new Set(aims.map((aim) => ambitionOf(aim).slots.matter)).size).toBeGreaterThanOrEqual(11);
});

test('a count is never too small for what is said of it', async () => {
  const sages = await write('vassal', times(80, { ...subjects.vassal[0], class: 'sage' }));
  expect(sages.map(({ description }) => description).join('\n')).not.toMatch(/two \w+, two of them| in \w+ in advance/);
});

test('a person whom the lore describes is given no invented trade, and one whom it only names is', async () => {
  const entry = { name: 'Marlon Draen', role: null, summary: '', culture: null, faction: null, mentions: 4 };
  const roleOf = async (summary) =>
    (await write('cast', [{ ...subjects.cast[0], entry: { ...entry, summary } }]))[0].role;
  expect(await roleOf('Marlon is tall.')).toBe('Local figure');
  expect(await roleOf('')).not.toBe('Local figure');
});

test('a goal that is also the aim is said once in a line', async () => {
  const speaker = { ...orm, aim: 'Get rich', goal: 'Get rich' };
  const asks = times(60, { speaker, kind: 'line', trigger: 'farewell', topic: { about: 'goal' }, recent: [] });
  expect((await write('line', asks)).filter(({ text }) => /get rich.*get rich/.test(text))).toEqual([]);
});

test('news that keeps being refused leaves out the words that join it', async () => {
  const [subject] = subjects.narration;
  const [reveal, , opening] = subject.happenings;
  const [answer] = await write('narration', [{ ...subject, happenings: [reveal, opening] }], { attempt: 9 });
  expect(answer.transitionNarrative).toBe(`${reveal.statement}\n\n${opening.chapter.summary}`);
  expect(answer.recap).toBe(`${opening.chapter.title}.`);
});

test.each([
  ['outline', subjects.outline.at(-1), 'summary', /\bknow\b/],
  [
    'quest',
    { ...subjects.quest[1], story: { ...subjects.quest[1].story, title: 'The Shed on the Boundary' } },
    'journal',
    /\bknow\b/,
  ],
  [
    'line',
    subjects.line.find(({ trigger }) => trigger === 'reminder'),
    'text',
    /hoped|hurry|watching|won't|asked|mention|reliable/,
  ],
])('a %s that keeps being refused does without the words that it always had', async (pass, subject, field, word) => {
  const avoiding = async (attempt) =>
    (await write(pass, times(10, subject), { attempt })).filter((answer) => !word.test(answer[field])).length;
  expect(await avoiding(12)).toBeGreaterThan(Math.max(4, await avoiding(1)));
});

test('an outline that keeps being refused names one person, and then nobody', async () => {
  const written = async (attempt) => {
    const [{ lead, opponent, summary, beats, decision }] = await write('outline', [subjects.outline[2]], { attempt });
    return { lead, opponent, words: JSON.stringify([summary, beats, decision]) };
  };
  const [ninth, eleventh] = [await written(9), await written(11)];
  expect(ninth.words).toContain(ninth.lead);
  expect(ninth.words).not.toContain(ninth.opponent);
  expect(eleventh.words).not.toMatch(/Edda|Orm|Wren/);
});

test.each(['subplot', 'relationship', 'quest'])(
  'a %s that keeps being refused names one person, and then nobody, since names can give a secret away by meeting',
  async (pass) => {
    const written = async (attempt) => JSON.stringify(await write(pass, subjects[pass].slice(0, 1), { attempt }));
    expect(await written(9)).not.toContain('Edda');
    expect(await written(11)).not.toMatch(/Edda|Orm/);
  },
);

describe('a decision', () => {
  const [chosen, other] = ['Pay the fine', 'Refuse'];
  async function said(business, cue) {
    const part = { name: cue, cue, speaker: orm.name, option: chosen, conditional: false, text: '', open: true };
    const scenes = times(40, { business, people: [orm], parts: [part], casting: false });
    return (await write('conversation', scenes)).map(({ texts }) => texts[cue]);
  }
  const asking = (question) => ({ kind: 'decision', story: '', question, errand: null });
  const after = (winner) => ({ kind: 'aftermath', question: '', chosen, winner, outcome: 'The vote is over.' });

  test('has each option laid out by someone who does not claim to want it', async () => {
    for (const text of await said(asking('Who pays?'), 'plea')) {
      expect(text).toContain(`“${chosen}”`);
      expect(text).not.toMatch(/\b(I|me|my|we|us|our)\b/i);
    }
  });

  test('leaves nobody thanking the player for a vote, or sharing in its result', async () => {
    const texts = await said(asking('Who pays?'), 'react');
    for (const winner of [chosen, other])
      for (const cue of ['recallAlly', 'resolve', 'console']) texts.push(...(await said(after(winner), cue)));
    expect(texts.join('\n')).not.toMatch(/thank|I hoped|with me|so would I|we (won|lost|carried|both|missed)/i);
  });

  test.each([orm.name, `${orm.name.split(' ')[0]}'s boy`])('about %s is quoted by the one it names', async (who) => {
    const question = `Should ${who} pay the fine?`;
    for (const text of await said(asking(question), 'dilemma')) expect(text).toContain(`“${question}”`);
  });

  test('about someone else is asked outright', async () => {
    for (const text of await said(asking('Should Edda pay?'), 'dilemma')) expect(text).toMatch(/ Should Edda pay\?$/);
  });
});
