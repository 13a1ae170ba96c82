import { Failure, failureDetailsSchema, type Remedy } from '../platform/failure.ts';
import type { FailureCode } from '../platform/failure-codes.ts';
import { graphql } from './generated/index.ts';

graphql(`fragment Failed on Failure { code message remedy { action subjectId } }`);

const COMMANDS: Record<Remedy['action'], (subjectId: string) => string[]> = {
  IMPORT_LORE: () => ['lore import PATH'],
  REVIEW_LORE: () => ['lore sources', 'lore mark'],
  REVIEW_CANON: () => ['canon list', 'canon import FILE'],
  SUPERSEDE_TRUTH: (key) => [`canon supersede ${key} FILE --reason TEXT`],
  GENERATE_SEASON: () => ['season generate --brief FILE'],
  REVIEW_DRAFT: () => ['season approve'],
  COMPLETE_DRAFT: () => ['season complete'],
  CANCEL_APPROVAL: (id) => [`season cancel ${id}`],
  ACCEPT_SOFT_LOCK: (id) => [`quest accept ${id} --reason TEXT`],
  OVERRULE_JUDGE: (id) => [`judge overrule ${id} --reason TEXT`],
  REVIEW_JUDGE: () => ['judge exam'],
  REVIEW_STALE_TEXT: () => ['season stale', 'season rewrite', 'season confirm'],
  SETTLE_STALE_TEXT: (id) => [`season stale ${id}`, `season confirm ${id} --all`],
  REFRESH_HELD_WEEK: () => ['season stale --held', 'week refresh', 'season confirm --held --all'],
  SEND_ON_RULES: () => ['live hotfix KEY TEXT --rules-alone REASON'],
  STAGE_WEEK: () => ['week stage'],
  DECIDE_HELD_WEEK: () => ['week release', 'week discard'],
  DECIDE_PROPOSALS: () => ['proposal list'],
  CANCEL_JOB: (id) => [`job cancel ${id}`],
  LIST_MAPS: () => ['map list'],
  GET_SIGN_IN_LINK: () => ['token link'],
  CLAIM_FOLDER: () => ['doctor', 'package claim --help'],
  CONFIGURE_SERVER: () => ['doctor'],
};

/** A failure as the API gave it. */
export function failureFrom({ code, message, remedy }: { code: string; message: string; remedy?: unknown }): Failure {
  return new Failure(code as FailureCode, message, {
    remedy: failureDetailsSchema.shape.remedy.safeParse(remedy).data,
  });
}

/** The message, and the commands that carry out its remedy. */
export function forTerminal({ code, message, remedy }: Failure): string {
  if (code === 'UNEXPECTED') return `${message} Set WORLDFORGE_LOG_LEVEL=error to see the log.`;
  if (!remedy) return message;
  const commands = COMMANDS[remedy.action](remedy.subjectId ?? '').map((command) => `"worldforge ${command}"`);
  return `${message} See ${commands.join(' and ')}.`;
}
