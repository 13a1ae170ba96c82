import type { GlossaryRowFragment } from '../generated/graphql.ts';
import { Tag } from '../ui/page.tsx';

/** Whatever sets an entry apart from one that writers simply use. */
export function Marks({ entry: { kind, living, doubt, secret, excluded, corrected } }: { entry: GlossaryRowFragment }) {
  return (
    <>
      {!living && <Tag>{kind === 'PERSON' ? 'Dead' : 'Gone'}</Tag>}
      {doubt && <Tag tone="warn">Unsure</Tag>}
      {secret && <Tag tone="secret">Secret</Tag>}
      {excluded && <Tag tone="bad">Excluded</Tag>}
      {corrected && !excluded && <Tag tone="good">Corrected</Tag>}
    </>
  );
}
