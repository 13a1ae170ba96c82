import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileTree } from '../../../src/algorithms/behavior/compile.ts';
import { BehaviorRunner } from '../../../src/algorithms/behavior/runner.ts';

const calls = (name, minLength) =>
  fc.array(
    fc.nat(5).map((number) => ({ name, args: [`${number}`] })),
    { minLength, maxLength: 3 },
  );
const routines = fc.array(fc.record({ when: calls('Holds', 0), perform: calls('Act', 1) }), { maxLength: 4 });
const statuses = fc.infiniteStream(fc.constantFrom('success', 'failure', 'running'));

it('an NPC does one thing at a time, and every action that starts either ends or is halted', () => {
  const property = fc.property(routines, statuses, (plan, outcomes) => {
    let busyWith = null;
    const Act = {
      start(_agent, args) {
        expect(busyWith).toBe(null);
        busyWith = args;
      },
      tick(_agent, args) {
        expect(busyWith).toBe(args);
        const status = outcomes.next().value;
        if (status !== 'running') busyWith = null;
        return status;
      },
      halt(_agent, args) {
        expect(busyWith).toBe(args);
        busyWith = null;
      },
    };
    const Holds = () => outcomes.next().value !== 'failure';
    const runner = new BehaviorRunner(compileTree(plan), { conditions: { Holds }, actions: { Act } }, null);
    for (let tick = 0; tick < 20; tick++) {
      expect(runner.tick() === 'running').toBe(busyWith !== null);
      expect(runner.running?.args ?? null).toBe(busyWith);
    }
    runner.halt();
    expect(busyWith).toBe(null);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});

it('an action can be a plain function of the agent and the arguments', () => {
  const tree = compileTree([{ when: [], perform: [{ name: 'MoveTo', args: ['quay'] }] }]);
  const MoveTo = (npc, [place]) => (npc.place === place ? 'success' : 'running');
  const npc = { place: 'inn' };
  const runner = new BehaviorRunner(tree, { conditions: {}, actions: { MoveTo } }, npc);
  expect(runner.tick()).toBe('running');
  npc.place = 'quay';
  expect(runner.tick()).toBe('success');
});
