import { createHash, randomBytes } from 'node:crypto';

/** The prefix lets the log, and a scanner of repositories, know a token (`wft`) or a sign-in code (`wfc`). */
export const newSecret = (prefix: 'wft' | 'wfc'): string => `${prefix}_${randomBytes(32).toString('base64url')}`;

/** A fast hash is enough for 256 random bits. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');
