import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { judgeName } from '../judge/exam.tsx';
import { Finding } from '../judge/finding.tsx';
import { announce } from '../shell/notices.tsx';
import { Act, Form, textOf } from '../ui/form.tsx';
import { Passage } from '../ui/passage.tsx';
import { when } from '../ui/wording.ts';
import { type Entry, useBible } from './bible.ts';
import { nameOf } from './sections.ts';
import { placeOf } from './unsaved.tsx';

const RecordQuery = graphql(`
  query Record($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {
    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
      entity(identity: $identity) {
        comments { id text createdBy createdAt resolvedBy }
        provenance { writer by week cites { ...Passage } }
        texts { verdict { passed judge exam { passed } doubts { ...Finding } } }
      }
    }
  }
`);
const Comment = graphql(`
  mutation Comment($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $text: String!) {
    result: comment(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, text: $text) {
      __typename ...Problem
    }
  }
`);
const Resolve = graphql(`
  mutation ResolveComment($id: ID!) { result: resolveComment(id: $id) { __typename ...Problem } }
`);

/** `quoting` goes before the comment, for words that the entry does not hold. */
export function CommentBox({ entry, quoting }: { entry: Entry; quoting?: string }) {
  const { identity } = entry;
  const { target } = useBible();
  return (
    <div className="comment-box">
      <Form
        resets
        title={`${nameOf(entry)}: comment`}
        place={placeOf(target, 'comment', identity)}
        submit="Comment"
        action={async (form) => {
          await perform(Comment, {
            ...target,
            identity,
            text: [quoting, textOf(form, 'text')].filter(Boolean).join('\n'),
          });
          if (quoting) announce('The comment is made.');
        }}
      >
        <textarea
          name="text"
          aria-label="A comment for the team"
          placeholder="A comment for the team"
          aria-keyshortcuts="c"
          rows={2}
          maxLength={4000}
          required
        />
      </Form>
    </div>
  );
}

/** What the team has said of an entry, and where it came from. */
export function Record({ identity }: { identity: string }) {
  const entity = useData(RecordQuery, { ...useBible().target, identity }).world?.entity;
  if (!entity) return null;
  const { comments, provenance, texts } = entity;
  const verdicts = texts.flatMap(({ verdict }) => verdict ?? []);
  const { judge, exam } = verdicts.find((verdict) => verdict.judge) ?? {};
  const passed = `It was accepted by the canon rules${judge ? ` and ${judgeName(judge, exam)}.` : '. No judge has read it for what it means.'}`;
  return (
    <>
      {verdicts
        .flatMap(({ doubts }) => doubts)
        .map((doubt) => (
          <div key={doubt.id} className="stack tight">
            <h3 className="eyebrow">The judge has a doubt</h3>
            <Finding finding={doubt} />
          </div>
        ))}
      {comments.map(({ id, text, createdBy, createdAt, resolvedBy }) => (
        <div key={id} className={`comment ${resolvedBy ? 'resolved' : ''}`}>
          <small>
            {createdBy} · {when(createdAt)}
          </small>
          <p>{text}</p>
          {resolvedBy ? (
            <small>Resolved by {resolvedBy}</small>
          ) : (
            <Act className="quiet" action={() => perform(Resolve, { id })}>
              Resolve
            </Act>
          )}
        </div>
      ))}
      {provenance && (
        <div className="stack tight">
          <h3 className="eyebrow">Where it came from</h3>
          <p className="muted">
            Written by {provenance.writer === 'PROCEDURAL' ? 'the procedural writer' : provenance.by}
            {provenance.week > 0 && `, for week ${provenance.week}`}.{' '}
            {verdicts.length > 0 &&
              (verdicts.every((verdict) => verdict.passed) ? passed : 'The firewall now refuses it.')}
          </p>
          {provenance.cites.map((passage) => (
            <details key={passage.id} className="fold cite">
              <summary>Lore: {passage.heading}</summary>
              <Passage passage={passage} />
            </details>
          ))}
        </div>
      )}
    </>
  );
}
