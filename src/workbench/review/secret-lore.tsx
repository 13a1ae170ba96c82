import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import { UseList } from '../lore/preview.tsx';
import { count } from '../ui/wording.ts';
import { useBible } from './bible.ts';
import { CompleteDraft } from './complete.tsx';

const UsesQuery = graphql(`
  query SecretLoreUses($id: ID!) { approval(id: $id) { secretLoreUses { ...SecretLoreUse } } }
`);

function Uses({ id }: { id: string }) {
  const uses = useData(UsesQuery, { id }).approval?.secretLoreUses ?? [];
  if (uses.length === 0) return null;
  return (
    <div className="callout warn stack tight">
      <strong>Secret lore is in {count(uses.length, 'text')}, so this cannot be approved</strong>
      <details className="fold effects">
        <summary>Show them</summary>
        <UseList uses={uses} />
      </details>
      <CompleteDraft label="Write them again" />
    </div>
  );
}

/** What a draft took from lore that has become secret since. */
export function SecretLoreUses() {
  const { approval, status } = useBible().season;
  return status === 'DRAFT' && approval ? <Uses id={approval.id} /> : null;
}
