import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '../deployment/server.ts';
import type { Findings } from './audit.ts';
import { type Acknowledged, type PlayerEvent, recordEvents } from './work.ts';

const PAUSE_MS = 30;
const TALLIES = 'tallies { decisionId settled options { optionId players } }';

const newId = (): string => randomBytes(16).toString('hex');

/** Players who talk, vote and change their votes, with a record of what the server may then say of them. */
export function openPlayers(acknowledged: Acknowledged, { lost, doubled, torn }: Findings) {
  const tally = { events: 0, votes: 0 };
  /** By decision and voter, each option that may be their vote, and '' if they may have none. */
  const ballots = new Map<string, Map<string, string[]>>();
  /** The last batch's votes, until it is known whether they came in time. */
  let unconfirmed: { decisionId: string; votes: PlayerEvent[] } | undefined;
  let unanswered: PlayerEvent[] = [];
  let talkers = 0;

  async function deliver(url: string): Promise<void> {
    await recordEvents(url, unanswered);
    tally.events += unanswered.length;
    acknowledged.events.push(...unanswered.splice(0));
  }

  /** A vote came in time if its decision is still open after it was acknowledged. */
  function confirm(tallies): void {
    const { decisionId = '', votes = [] } = unconfirmed ?? {};
    if (unanswered.length > 0) return;
    unconfirmed = undefined;
    if (!tallies.some((one) => one.decisionId === decisionId && !one.settled)) return;
    for (const { playerId, targetId } of votes) ballots.get(decisionId).set(playerId, [targetId]);
    tally.votes += votes.length;
  }

  /** A new voter takes the last option, which would not win by default, and every third then moves to the first. */
  function votesOn({ decisionId, options }): PlayerEvent[] {
    const ballot = ballots.get(decisionId) ?? new Map<string, string[]>();
    ballots.set(decisionId, ballot);
    const choices = [[newId(), options.at(-1).optionId]];
    if (ballot.size % 3 === 2) choices.push([[...ballot.keys()].at(-1), options[0].optionId]);
    for (const [playerId, optionId] of choices) ballot.set(playerId, [...(ballot.get(playerId) ?? ['']), optionId]);
    const votes = choices.map(([playerId, targetId]) => ({ id: newId(), playerId, type: 'CHOOSE', targetId }));
    unconfirmed = { decisionId, votes };
    return votes;
  }

  async function sendBatch(url: string): Promise<void> {
    const { tallies, package: played } = await ask(url, `{ ${TALLIES} package { npcs { id } } }`);
    confirm(tallies);
    const open = tallies.find(({ settled }) => !settled);
    const talks = [1, 2].map(() => ({ id: newId(), playerId: newId(), type: 'TALK', npcId: played.npcs[0].id }));
    talkers += talks.length;
    unanswered = [...talks, ...(open ? votesOn(open) : [])];
    await deliver(url);
  }

  async function play(url: string, until: AbortSignal): Promise<void> {
    while (!until.aborted) await sendBatch(url).then(() => sleep(PAUSE_MS));
  }

  /** First sends again a batch that got no answer, as a game's backend would. */
  async function checkVotes(url: string): Promise<void> {
    await deliver(url);
    const { tallies, package: played } = await ask(
      url,
      `{ ${TALLIES} package { decisions { options { id players } } } }`,
    );
    confirm(tallies);
    const shipped = played.decisions.flatMap(({ options }) => options);
    for (const { decisionId, options } of tallies) {
      const voters = [...(ballots.get(decisionId)?.values() ?? [])];
      for (const { optionId, players } of options) {
        const possible = voters.filter((choices) => choices.includes(optionId));
        if (players < possible.filter((choices) => choices.length === 1).length) lost.add(`votes for ${optionId}`);
        if (players > possible.length) doubled.add(`votes for ${optionId}`);
        if ((shipped.find(({ id }) => id.startsWith(optionId)).players ?? players) !== players)
          torn.add(`the final count of ${optionId}`);
      }
    }
  }

  /** Each talk was of a new player, so the reports of all seasons must have each once. */
  async function checkSums(url: string): Promise<void> {
    const { seasons } = await ask(url, '{ seasons(first: 500) { nodes { npcReport { npcs { seasonPlayers } } } } }');
    const met = seasons.nodes.flatMap(({ npcReport }) => npcReport?.npcs ?? []);
    const counted = met.reduce((sum, { seasonPlayers }) => sum + seasonPlayers, 0);
    if (counted !== talkers) (counted < talkers ? lost : doubled).add(`${counted} players counted, of ${talkers}`);
  }

  return { tally, sendBatch, play, checkVotes, checkSums };
}
