import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Trouble } from '../api/refusal.ts';
import { perform } from '../api/request.ts';
import type { ProblemFragment, RemedyAction } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { fieldName, inWords, truthName } from './wording.ts';

export const CancelJob = graphql(`
  mutation CancelJob($id: ID!) { result: cancelJob(id: $id) { __typename ...Problem } }
`);

type Subject = NonNullable<ProblemFragment['parts'][number]['subject']>;

const lastOf = (path: string): string =>
  path
    .replace(/\[.*?\]/g, '')
    .split('.')
    .at(-1) ?? path;

const WORDS: Record<Subject['kind'], (subject: Subject) => string> = {
  TRUTH: ({ id }) => (/^SEASON\d+_CHAPTER_/.test(id) ? 'what a chapter established' : `the truth “${truthName(id)}”`),
  ENTITY: ({ label }) => (label ? `“${label}”` : 'one entity'),
  FIELD: ({ id }) => `“${fieldName(lastOf(id))}”`,
  RULE: ({ id }) => inWords(id).toLowerCase(),
  JOB: () => 'the writer',
  OPERATION: ({ id }) => `“${inWords(lastOf(id))}”`,
};

/** The message, with what it names called as the screens call it. */
export function wordsFor({ message, parts }: Trouble): string {
  const words = parts?.map(({ text, subject }) => (subject ? WORDS[subject.kind](subject) : text)).join('') ?? message;
  return parts?.[0]?.subject ? words.charAt(0).toUpperCase() + words.slice(1) : words;
}

function StopJob({ id }: { id: string }) {
  const [outcome, setOutcome] = useState<string>();
  const stop = () =>
    perform(CancelJob, { id })
      .then(() => 'It is stopped: try again.', wordsFor)
      .then(setOutcome);
  return (
    outcome ?? (
      <button type="button" className="small" onClick={stop}>
        Stop it
      </button>
    )
  );
}

/** In a tab of its own, so that the form or the editor that was refused keeps its text. */
const beside = (href: string, label: string): ReactNode => (
  <a href={href} target="_blank" rel="noopener">
    {label}
  </a>
);

const REMEDIES: Record<RemedyAction, (subjectId: string) => ReactNode> = {
  IMPORT_LORE: () => beside('/lore', 'Import lore'),
  REVIEW_LORE: () => beside('/lore', 'Open the lore'),
  REVIEW_CANON: () => beside('/canon', 'Open the canon'),
  SUPERSEDE_TRUTH: (truth) => beside(`/canon?${new URLSearchParams({ truth })}`, 'Go to the truth'),
  GENERATE_SEASON: () => <Link href="/start">Start a season</Link>,
  REVIEW_DRAFT: () => <Link href="/seasons">Open the seasons</Link>,
  COMPLETE_DRAFT: () => "The draft's summary has the button.",
  CANCEL_APPROVAL: () => "The draft's page has the button.",
  ACCEPT_SOFT_LOCK: (softLock) => beside(`/seasons?${new URLSearchParams({ softLock })}`, 'See the soft lock'),
  OVERRULE_JUDGE: (finding) => beside(`/canon?${new URLSearchParams({ finding })}`, 'Is the judge wrong?'),
  REVIEW_JUDGE: () => beside('/settings', 'See its exam'),
  REVIEW_STALE_TEXT: () => <Link href="/seasons">Open the draft, and its Stale tab</Link>,
  SETTLE_STALE_TEXT: (seasonId) => beside(`/seasons/${seasonId}/stale`, 'See what is stale'),
  REFRESH_HELD_WEEK: () => <Link href="/weeks">Open the held week, and its Stale tab</Link>,
  SEND_ON_RULES: () => null,
  STAGE_WEEK: () => <Link href="/weeks">Open the weeks</Link>,
  DECIDE_HELD_WEEK: () => <Link href="/weeks">Open the weeks</Link>,
  DECIDE_PROPOSALS: (seasonId) => beside(`/seasons/${seasonId}/changes`, 'Open the edits'),
  CANCEL_JOB: (id) => <StopJob id={id} />,
  LIST_MAPS: () => null,
  GET_SIGN_IN_LINK: () => 'An admin makes one under Settings.',
  CLAIM_FOLDER: () => 'An admin has the button at the top of every page.',
  CONFIGURE_SERVER: () => 'That is for whoever runs the server.',
};

/** What went wrong, and the way to its remedy. */
export function TroubleText({ of }: { of: Trouble }) {
  return (
    <>
      {wordsFor(of)} {of.remedy && REMEDIES[of.remedy.action](of.remedy.subjectId ?? '')}
    </>
  );
}
