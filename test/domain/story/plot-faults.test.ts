import { expect, test } from 'vitest';
import { ballotsFor } from '../../../src/domain/plot/decisions.ts';
import { effect } from '../../../src/domain/story/effects.ts';
import { inWeek } from '../../../src/domain/story/handover.ts';
import { settleDecisions } from '../../../src/domain/story/main-plot.ts';
import { faultInPlot } from '../../../src/domain/story/plot-faults.ts';
import { apply } from '../../../src/domain/world/world.ts';
import { edited } from '../quests/seasons.ts';
import { decision, option, plotted } from './outline.ts';

const change = (identity, fields, world = plotted) => edited(world, identity, fields);
const doing = (identity, type, of, world = plotted) => change(identity, { effects: [effect(type, of)] }, world);
const leave = (identity, npcId, world = plotted) => doing(identity, 'leave', { npcId }, world);
const options = (...list) => change('last', { options: list });

test('a sound outline has no fault in any week of either branch', () => {
  for (const choice of ['1a', '1b']) {
    let world = plotted;
    for (let week = 0; week < 11; week++) {
      world = settleDecisions(inWeek(world, week), ballotsFor(world, [choice]));
      expect(faultInPlot(world)).toBeUndefined();
    }
  }
});

test.each([
  ['three.paysOff', /no chapter plants/, change('one', { plants: [] })],
  [
    'three.paysOff',
    /before it is set up in chapter 3/,
    change('three', { plants: ['the green wax'] }, change('one', { plants: [] })),
  ],
  ['first.options', /"Choose 1a" has no outcome/, apply(plotted, { remove: ['after 1a'] })],
  ['again.chapterId', /has a decision already/, apply(plotted, { put: [decision('again', 'one', [])] })],
  ['last.options', /given twice/, options(option('3a'), option('3a'))],
  [
    'last.options',
    /fewer than two options if players choose "Choose 1a"/,
    options(option('3a'), option('3b', ['1b']), option('3c', ['1b'])),
  ],
  ['last.options', /not settled until week 9/, options(option('3a'), option('3b'), option('3c', ['3a']))],
  ['inquiry.dependsOn', /not settled until week 9/, change('inquiry', { dependsOn: ['3a'] })],
  ['match.dependsOn', /more than two/, change('match', { dependsOn: ['1a', '1b', '3a'] })],
  ['match.dependsOn', /went two ways/, change('match', { dependsOn: ['1a', '1b'] })],
  ['debt.dependsOn', /no decision has/, change('debt', { dependsOn: ['9z'] })],
  ['after 3a.dependsOn', /whenever its option wins/, change('after 3a', { dependsOn: ['1a'] })],
  ['after 1a.week', /must come in week 3/, change('after 1a', { week: 4 })],
  ['after 1a.private', /always told/, change('after 1a', { private: true })],
  ['inquiry.causeIds', /before its cause, "bribe happens"/, change('inquiry', { causeIds: ['bribe'] })],
  ['sale.causeIds', /before its cause, "Which first\?"/, change('sale', { causeIds: ['1a'] })],
  ['sale.causeIds', /before its cause, "The Ring"/, change('sale', { causeIds: ['three'] })],
  ['match.effects', /without the new goal/, doing('match', 'goal', { npcId: 'orm' })],
  ['match.effects', /without a location/, doing('match', 'home', { npcId: 'orm', targetId: 'wren' })],
  ['match.effects', /without someone else/, doing('match', 'feeling', { npcId: 'orm', targetId: 'orm', tension: 9 })],
  [
    'match.effects',
    /moves Tide Key, which the quest "The Debt" uses/,
    doing('match', 'thing', { npcId: 'orm', targetId: 'key' }),
  ],
  ['sale.effects', /before anyone could take it/, doing('sale', 'closeQuest', { questKey: 'debt' })],
  ['match.effects', /players would see its thing effect/, change('match', { private: true })],
  ['inquiry.effects', /Wren hides nothing/, change('inquiry', { private: true })],
  [
    'match.effects',
    /Orm leaves .* while the quest "The Debt" needs them/,
    apply(leave('match', 'orm'), { remove: ['last', 'after 3a', 'after 3b', 'after 3c'] }),
  ],
  ['after 3a.effects', /Wren leaves .* "The Debt" needs them/, leave('after 3a', 'wren')],
  [
    'bribe.npcIds',
    /Hask leaves .* then in "bribe happens"/,
    leave('after 1b', 'hask', change('bribe', { npcIds: ['hask'] })),
  ],
  ['two.npcIds', /then in "The Inquiry"/, leave('after 1a', 'hask', change('two', { npcIds: ['hask'] }))],
])('%s is at fault: %s', (where, message, world) => {
  const fault = faultInPlot(world);
  expect(`${fault?.identity}.${fault?.field}`).toBe(where);
  expect(fault?.message).toMatch(message);
});

test('someone may leave on one branch and act on another, or leave once their quest has retired', () => {
  expect(faultInPlot(leave('after 1a', 'hask', change('bribe', { npcIds: ['hask'] })))).toBeUndefined();
  const closedBy = (identity) => leave('after 3a', 'orm', doing(identity, 'closeQuest', { questKey: 'debt' }));
  expect(faultInPlot(closedBy('inquiry'))).toBeUndefined();
  expect(faultInPlot(closedBy('bribe'))?.message).toMatch(/needs them/);
  expect(faultInPlot(closedBy('match'))?.message).toMatch(/needs them/);
});
