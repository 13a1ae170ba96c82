import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { backoff } from './backoff.ts';
import { Problem, problemFrom, tell, warn } from './problem.ts';

/** What any event may carry beside the field that its type demands. */
export interface PlayerEventDetails {
  /** The NPC dealt with. */
  npcId?: string | null;
  questKey?: string | null;
  /** The place, fact, item, lock, vassal or option. For `TALK`, the conversation or its option. */
  targetId?: string | null;
  /** For the writer, when it next changes the NPC. */
  note?: string;
}

/** The field without which the server does not record each type of event. */
const NEEDED = {
  TALK: 'npcId',
  ACCEPT_QUEST: 'questKey',
  COMPLETE_QUEST: 'questKey',
  ABANDON_QUEST: 'questKey',
  REACH: 'targetId',
  LEARN: 'targetId',
  OBTAIN: 'targetId',
  DELIVER: 'targetId',
  UNLOCK: 'targetId',
  DEFEAT: 'npcId',
  HIRE: 'targetId',
  CHOOSE: 'targetId',
} as const;

export type PlayerEventFields = {
  [Type in PlayerEventType]: PlayerEventDetails & Record<(typeof NEEDED)[Type], string>;
};

export type PlayerEventType = keyof typeof NEEDED;

/** An input of `recordPlayerEvents` without `playerId`, which the game's backend takes from its own sign-in. */
export interface PlayerEvent {
  /** The same on every attempt, so a batch that arrives twice counts once. */
  id: string;
  type: PlayerEventType;
  /** The NPC dealt with. */
  npcId?: string;
  questKey?: string;
  /** The place, fact, item, lock, vassal or option. */
  targetId?: string;
  note?: string;
  occurredAt: string;
}

export interface PlayerEventOptions {
  /** Your own backend, which is sent `{"events": [...]}` by POST. */
  url: string | URL;
  /** The player's credentials for your backend, asked for before each batch. */
  headers?: () => Record<string, string>;
  /** What `unsent` held when the game last saved. */
  unsent?: readonly PlayerEvent[];
  /** How long events gather before they are sent. Default 10,000. */
  flushMs?: number;
  /** Default: a warning on the console. */
  onProblem?: (problem: Problem) => void;
}

/** Small enough for the body limit of common web frameworks, and a tenth of what `recordPlayerEvents` takes. */
const BATCH_SIZE = 100;
const MOST_UNSENT = 10_000;
const LONGEST_NOTE = 500;
const TIMEOUT_MS = 15_000;
const LONGEST_BACKOFF_MS = 300_000;
/** Answers that blame what was sent, which would block the queue for ever if it were kept. */
const BATCH_REFUSED = [400, 413, 422];

/** Gathers what the player does, and sends it in order and in batches until the backend has taken it. */
export class PlayerEventQueue {
  readonly #options: PlayerEventOptions;
  #unsent: PlayerEvent[];
  #flushes = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #overflowed = false;
  #stopped = false;

  constructor(options: PlayerEventOptions) {
    this.#options = options;
    this.#unsent = [...(options.unsent ?? [])];
    this.#schedule();
  }

  /** Keep these in the save, so that play without a connection still counts. */
  get unsent(): PlayerEvent[] {
    return [...this.#unsent];
  }

  record<Type extends PlayerEventType>(type: Type, about: PlayerEventFields[Type]): void;
  record(type: PlayerEventType, about: PlayerEventDetails = {}): void {
    // The server would refuse an unknown type or a long note.
    if (!Object.hasOwn(NEEDED, type)) {
      this.#report(
        new Problem('bad-event', `"${type}" is no type of event: use one of ${Object.keys(NEEDED).join(', ')}.`),
      );
      return;
    }
    if (!about[NEEDED[type]])
      this.#report(new Problem('bad-event', `${type} needs ${NEEDED[type]}, or it counts for nothing.`));
    this.#unsent.push({
      id: bytesToHex(randomBytes(16)),
      type,
      npcId: about.npcId || undefined,
      questKey: about.questKey || undefined,
      targetId: about.targetId || undefined,
      note: about.note?.slice(0, LONGEST_NOTE).replace(/\p{Cs}$/u, ''),
      occurredAt: new Date().toISOString(),
    });
    if (this.#unsent.length > MOST_UNSENT) {
      this.#unsent.shift();
      if (!this.#overflowed) this.#report(new Problem('events-dropped', '10,000 events wait: dropping the oldest.'));
      this.#overflowed = true;
    }
    this.#schedule();
  }

  /** Sends everything now. It never rejects: what could not be sent stays in `unsent`. */
  flush(): Promise<void> {
    this.#flushes = this.#flushes.then(async () => {
      try {
        while (this.#unsent.length > 0) await this.#send(this.#unsent.slice(0, BATCH_SIZE));
        this.#failures = 0;
        this.#overflowed = false;
      } catch (cause) {
        if (this.#failures++ === 0) this.#report(problemFrom('events-unsent', 'Player events wait to be sent', cause));
      }
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#schedule();
    });
    return this.#flushes;
  }

  /** Ends the timed sending. `flush` still works. */
  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #send(events: PlayerEvent[]): Promise<void> {
    const { url, headers } = this.#options;
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers?.() },
      body: JSON.stringify({ events }),
      // A sign-in page or captive portal redirects to a 200, which would pass for a receipt.
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (BATCH_REFUSED.includes(response.status)) {
      if (events.length > 1) {
        // One event or the batch's size may be to blame, and the rest must not be lost with it.
        const half = Math.ceil(events.length / 2);
        await this.#send(events.slice(0, half));
        return this.#send(events.slice(half));
      }
      this.#report(new Problem('events-dropped', `${url} refused a ${events[0]?.type} event (${response.status}).`));
    } else if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    this.#unsent = this.#unsent.filter((event) => !events.includes(event));
  }

  #schedule(): void {
    if (this.#timer || this.#stopped || this.#unsent.length === 0) return;
    const wait = backoff(this.#failures + 1, this.#options.flushMs ?? 10_000, LONGEST_BACKOFF_MS);
    this.#timer = setTimeout(() => void this.flush(), wait);
  }

  #report(problem: Problem): void {
    tell(this.#options.onProblem ?? warn, problem);
  }
}

/** Where deeds and conversations report to: a `PlayerEventQueue`, or anything with its `record`. */
export type EventSink = Pick<PlayerEventQueue, 'record'>;

/** For play that is not to be reported, such as a preview. */
export const NO_EVENTS: EventSink = { record() {} };
