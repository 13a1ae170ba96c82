import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listenOnLoopback } from './stand-in-host.ts';

const talks = (count) =>
  Array.from({ length: count }, (_, index) => ({ type: 'TALK', npcId: 'mara', note: `${index}` }));

export function describePlayerEvents(game) {
  /** A game's backend that gives these statuses in turn, and then 204. */
  async function openQueue(statuses = [], options = {}) {
    const batches = [];
    const server = createServer(async (request, response) => {
      if (request.url !== '/events') return response.end('Please sign in.');
      if (request.headers['x-player'] !== 'ada') return response.writeHead(401).end();
      batches.push((await json(request)).events);
      response.writeHead(statuses.shift() ?? 204, { location: '/sign-in' }).end();
    });
    onTestFinished(async () => {
      await game('stop');
      server.close().closeAllConnections();
    });
    const url = `${await listenOnLoopback(server)}/events`;
    await game('news');
    await game('openQueue', { url, headers: { 'x-player': 'ada' }, flushMs: 600_000, ...options });
    return batches;
  }
  const reported = async () => (await game('news')).problems.map((problem) => problem.code);

  describe('player events', () => {
    it('are sent by themselves, in the shape that the server takes', async () => {
      const batches = await openQueue([], { flushMs: 20 });
      const event = { type: 'ACCEPT_QUEST', npcId: 'mara', questKey: 'ferry', targetId: 'quay', note: 'Ørén' };
      await game('record', { events: [event] });
      const stamps = {
        id: expect.stringMatching(/^[0-9a-f]{32}$/),
        occurredAt: expect.stringMatching(/^\d{4}-.*\.\d{3}Z$/),
      };
      await expect.poll(() => batches, { timeout: 20_000 }).toEqual([[{ ...event, ...stamps }]]);
    });

    it('lose a blank id and the end of a long note, which the server would refuse', async () => {
      const batches = await openQueue();
      await game('record', { events: [{ type: 'TALK', npcId: 'mara', questKey: '', note: `a${'🐉'.repeat(300)}` }] });
      await game('flush');
      const [[{ id, occurredAt, ...event }]] = batches;
      expect(event).toEqual({ type: 'TALK', npcId: 'mara', note: `a${'🐉'.repeat(249)}` });
    });

    it('are reported to the game if they lack the field that their type needs, and sent for the server to count', async () => {
      const batches = await openQueue();
      const events = [
        { type: 'TALK', targetId: 'mara' },
        { type: 'COMPLETE_QUEST', npcId: 'mara' },
        { type: 'HIRE', npcId: 'mara' },
      ];
      await game('record', { events: [...events, { type: 'DEFEAT', npcId: 'mara' }] });
      await game('flush');
      expect(await reported()).toEqual(['bad-event', 'bad-event', 'bad-event']);
      expect(batches.flat()).toHaveLength(4);
    });

    it('go in order, a hundred at a time', async () => {
      const batches = await openQueue();
      await game('record', { events: talks(250) });
      await game('flush');
      expect(batches.map((batch) => batch.length)).toEqual([100, 100, 50]);
      expect(batches.flat()).toMatchObject(talks(250));
      expect(await game('unsent')).toEqual([]);
    });

    it('are sent again with the same ids after a failure or a redirect to a sign-in page', async () => {
      const batches = await openQueue([503, 302, 401], { flushMs: 10 });
      await game('record', { events: talks(1) });
      await expect.poll(() => game('unsent'), { timeout: 20_000 }).toEqual([]);
      expect(batches).toEqual(Array(4).fill(batches[0]));
      expect(await reported()).toEqual(['events-unsent']);
    });

    it('are sent in halves when the backend refuses a batch, and only one that it refuses alone is dropped', async () => {
      const batches = await openQueue([413, 204, 422, 400]);
      await game('record', { events: talks(4) });
      await game('flush');
      expect(batches.map((batch) => batch.map(({ note }) => note).join(''))).toEqual(['0123', '01', '23', '2', '3']);
      expect(await reported()).toEqual(['events-dropped']);
      expect(await game('unsent')).toEqual([]);
    });

    it('outlast a restart through the save', async () => {
      await openQueue();
      await game('record', { events: talks(2) });
      const unsent = await game('unsent');
      const batches = await openQueue([], { unsent });
      await game('flush');
      expect(batches).toEqual([unsent]);
    });

    it('are bounded, the oldest giving way', async () => {
      await openQueue();
      await game('record', { events: talks(10_002) });
      const unsent = await game('unsent');
      expect([unsent.length, unsent[0].note]).toEqual([10_000, '2']);
      expect(await reported()).toEqual(['events-dropped']);
    });
  });
}
