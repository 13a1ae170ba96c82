import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { announce } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { type Entry, useBible } from './bible.ts';
import { placeOf } from './unsaved.tsx';

const HotfixDocument = graphql(`
  mutation HotfixLine($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {
    result: hotfixLine(key: $key, version: $version, text: $text, rulesAlone: $rulesAlone) {
      __typename ... on Edited { unjudged } ...Problem
    }
  }
`);

const JudgeQuery = graphql(`query HotfixJudge { installation { judgeModel } }`);

function RulesAlone() {
  if (!useData(JudgeQuery).installation.judgeModel) {
    return (
      <p className="callout warn">
        No judge is set up. The rules catch a secret’s listed phrases, and not the same thing in other words.
      </p>
    );
  }
  return (
    <Field
      label="If the judge is down, why this cannot wait"
      hint="Optional. With a reason it goes out under your name after only the word rules have checked it, and is judged later."
    >
      <input name="rulesAlone" maxLength={2000} />
    </Field>
  );
}

export function Hotfix({ entry }: { entry: Entry }) {
  const { target, season } = useBible();
  const mayOperate = useCan()('OPERATE');
  if (
    !mayOperate ||
    (entry.__typename !== 'Line' && entry.__typename !== 'Remark') ||
    season.status !== 'LIVE' ||
    target.inHeldWeek
  )
    return null;
  async function hotfix(form: FormData): Promise<void> {
    const line = { key: entry.identity, version: entry.version, text: textOf(form, 'text') };
    const { unjudged } = await perform(HotfixDocument, { ...line, rulesAlone: textOf(form, 'rulesAlone') || null });
    announce(unjudged ? 'The line is published on the rules alone.' : 'The line is published.');
  }
  return (
    <Ask
      className="quiet"
      label="Hotfix"
      title={`Change what ${entry.speaker?.name ?? 'the player'} says, now?`}
      place={placeOf(target, 'hotfix', entry.identity)}
      submit="Publish this line"
      action={hotfix}
    >
      <Field
        label="The words"
        hint="Games get this line at once, as a correction of this week. Other edits go on waiting."
      >
        <textarea name="text" className="prose" rows={3} defaultValue={entry.text} required />
      </Field>
      <Boundary quiet>
        <RulesAlone />
      </Boundary>
    </Ask>
  );
}
