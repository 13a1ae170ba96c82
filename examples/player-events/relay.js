// The part of a game's own backend that passes its players' events on to World Forge.
import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';

const LARGEST_BODY = 512 * 1024;
const RECORD = `mutation ($events: [PlayerEventInput!]!) {
  recordPlayerEvents(events: $events) { __typename ... on RecordedEvents { unmatched { message } } }
}`;

/** The server refuses a time that is far in the future, so a player whose clock is wrong would lose every event. */
const noLaterThan = (latest, time) => (Date.parse(time) > latest ? new Date(latest).toISOString() : time);

/** Of 32 hexadecimal digits, since such an id takes the least room. */
const ownId = (playerId, id) => createHash('sha256').update(`${playerId}:${id}`).digest('hex').slice(0, 32);

/**
 * Makes a node:http handler. `token` has the game role and stays on this machine. `playerOf(request)` is your own
 * sign-in: it gives the player's id, or nothing for a stranger.
 */
export function relayPlayerEvents({ serverUrl, token, playerOf }) {
  async function statusFor(request) {
    const playerId = await playerOf(request);
    if (!playerId) return 401;
    if (!(Number(request.headers['content-length']) <= LARGEST_BODY)) return 413;
    const body = await json(request).catch(() => undefined);
    if (!Array.isArray(body?.events)) return 400;

    // Whatever the build claims, an event and its id belong to the player who is signed in.
    const start = Date.now() - body.events.length;
    const events = body.events.map((event, index) => ({
      ...event,
      id: ownId(playerId, event?.id),
      playerId,
      occurredAt: noLaterThan(start + index, event?.occurredAt),
    }));
    const response = await fetch(`${serverUrl}/graphql`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query: RECORD, variables: { events } }),
      signal: AbortSignal.timeout(10_000),
    });
    const { data, errors } = await response.json();
    for (const { message } of data?.recordPlayerEvents.unmatched ?? []) console.warn(message);
    // On 422 the client finds the event at fault and drops it. On 502 it keeps the batch for later.
    if (data) return data.recordPlayerEvents.__typename === 'Failure' ? 422 : 204;
    return errors[0].message.startsWith('Variable "$events"') ? 422 : 502;
  }

  return async (request, response) => response.writeHead(await statusFor(request).catch(() => 502)).end();
}
