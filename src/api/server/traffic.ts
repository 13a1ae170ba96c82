import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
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

/** Some proxies add the caller's port, which is new with every connection. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** One subscriber is given a whole IPv6 /64, so all of it counts as its first address. */
function subscriberAt(forwarded: string): string {
  if (!forwarded.includes(':')) return forwarded;
  const address = forwarded.replace(WITH_PORT, '$1$2');
  if (!ipaddr.IPv6.isValid(address)) return address;
  const ip = ipaddr.IPv6.parse(address);
  if (ip.isIPv4MappedAddress()) return ip.toIPv4Address().toString();
  // Behind NAT64, one /64 holds every IPv4 caller.
  if (['loopback', 'rfc6052'].includes(ip.range())) return ip.toString();
  return ipaddr.fromByteArray(ip.toByteArray().fill(0, 8)).toString();
}

export function openTraffic({ rateLimit, anonymousRateLimit, trustedProxies }: Settings): Traffic {
  const isTrusted = proxyAddr.compile(trustedProxies);
  const byToken = new RateLimiterMemory({ points: rateLimit, duration: WINDOW_SECONDS });
  const byAddress = new RateLimiterMemory({ points: anonymousRateLimit, duration: WINDOW_SECONDS });

  return {
    // A socket that has closed already has no address.
    addressOf: (request) => subscriberAt(proxyAddr(request, isTrusted) ?? 'gone'),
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
