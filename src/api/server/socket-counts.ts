import proxyAddr from 'proxy-addr';
import { LIMITS } from '../limits.ts';

const isThisMachine = proxyAddr.compile('loopback');

/** Counts the sockets that each address holds. */
export function countSockets() {
  const held = new Map<string, number>();
  return {
    isFull: (address: string): boolean =>
      (held.get(address) ?? 0) >= LIMITS.socketsPerAddress && !isThisMachine(address, 0),
    add(address: string): void {
      held.set(address, (held.get(address) ?? 0) + 1);
    },
    remove(address: string): void {
      const left = (held.get(address) ?? 1) - 1;
      if (left) held.set(address, left);
      else held.delete(address);
    },
  };
}
