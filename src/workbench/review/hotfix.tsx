import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { announce } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { type Entry, useBible } from './bible.ts';
import { placeOf } from './unsaved.tsx';

const HotfixDocument = graphql(`
  mutation HotfixLine($key: ID!, $version: ID!, $text: String!) {
    result: hotfixLine(key: $key, version: $version, text: $text) { __typename ...Problem }
  }
`);

export function Hotfix({ entry }: { entry: Entry }) {
  const { target, season } = useBible();
  const mayOperate = useCan()('OPERATE');
  if (!mayOperate || entry.__typename !== 'Line' || season.status !== 'LIVE' || target.inHeldWeek) return null;
  async function hotfix(form: FormData): Promise<void> {
    await perform(HotfixDocument, { key: entry.identity, version: entry.version, text: textOf(form, 'text') });
    announce('The line is published.');
  }
  return (
    <Ask
      className="quiet"
      label="Hotfix"
      title={`Change what ${entry.speaker.name} says, now?`}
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
    </Ask>
  );
}
