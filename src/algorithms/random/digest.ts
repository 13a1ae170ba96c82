import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export type Part = string | number;

/** 64 bits of SHA-256 over the parts, in hex. */
export function digest(...parts: readonly Part[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))).subarray(0, 8));
}

/** An id that is the same for the same parts and says nothing about them, such as `npc_3fa94c01b7e25d68`. */
export function deriveId(prefix: string, ...parts: readonly Part[]): string {
  return `${prefix}_${digest(prefix, ...parts)}`;
}
