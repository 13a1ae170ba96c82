import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Token } from '../../platform/database/database.ts';
import type { Settings } from '../../platform/settings.ts';
import { LIMITS } from '../limits.ts';

const WINDOW_SECONDS = 60;

export interface TooFast {
  message: string;
  retryAfterSeconds: number;
}

/** One caller's share of the server: a token's, or without one an address's. */
export interface Allowance {
  /** Counts one request, and says if it is one too many. */
  take(): Promise<TooFast | undefined>;
  /** Counts what an operation turned out to cost. */
  charge(values: number): void;
}

/** Both transports of a process share one. */
export interface Traffic {
  addressOf(request: IncomingMessage): string;
  allowanceOf(token: Token | null, address: string): Allowance;
}

export function openTraffic({ rateLimit, anonymousRateLimit, trustedProxies }: Settings): Traffic {
  const isTrusted = proxyAddr.compile(trustedProxies);
  const byToken = new RateLimiterMemory({ points: rateLimit, duration: WINDOW_SECONDS });
  const byAddress = new RateLimiterMemory({ points: anonymousRateLimit, duration: WINDOW_SECONDS });

  return {
    // A socket that has closed already has no address.
    addressOf: (request) => proxyAddr(request, isTrusted) ?? 'gone',
    allowanceOf(token, address) {
      const [limiter, key, who] = token ? [byToken, token.id, 'This token'] : [byAddress, address, 'Your address'];
      function tooFast({ msBeforeNext }: RateLimiterRes): TooFast {
        const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
        const message = `${who} has used its ${limiter.points} requests a minute: try again in ${retryAfterSeconds} s.`;
        return { message, retryAfterSeconds };
      }
      return {
        take: () => limiter.consume(key).then(() => undefined, tooFast),
        charge(values) {
          const requests = Math.floor(values / LIMITS.costOfOneRequest);
          if (requests) void limiter.penalty(key, requests);
        },
      };
    },
  };
}
