import { afterAll, describe, expect, it } from 'vitest';
import { vectors } from '../client/packages.ts';
import { itWorksWithTheServer } from '../client/real-server.ts';
import { playScenario } from '../client/scenario.ts';
import { describeClient, describeScenarios, SUPPLIED } from '../client/suite.ts';
import { startTestServer } from '../support/app.ts';
import { goLive } from '../support/world.ts';
import { buildCSharp } from './csharp-game.ts';

const csharp = await buildCSharp();
afterAll(() => csharp.close());
const onMainThread = csharp.launch('main-thread');

describe('the C# client on one thread, as in Unity', () => describeClient(onMainThread));
describe('the C# client on the thread pool', () => describeScenarios(csharp.launch('threads'), 'live'));

describe('the C# client and the real server', async () => {
  const server = await startTestServer();
  afterAll(() => server.close());
  await goLive(server.app);
  itWorksWithTheServer(onMainThread, () => server);
});

it('a tick allocates nothing', async () => {
  for (const { nodes } of vectors('trees').filter((tree) => !tree.refused)) {
    expect(await onMainThread('allocations', { nodes, ...SUPPLIED })).toBe(0);
  }
});

it('a callback that throws does not stop the updates', () =>
  playScenario(onMainThread, [
    { do: 'publish', version: 1 },
    { do: 'start', options: { updates: 'socket', throwsOnUpdate: true } },
    { do: 'publish', version: 2, until: { pending: 'a2' } },
    { do: 'publish', version: 3, until: { pending: 'a3' } },
  ]));
