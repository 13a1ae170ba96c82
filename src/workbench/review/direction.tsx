import { use } from 'react';
import { useUnsent } from '../shell/unsent.ts';
import { type Entry, useBible } from './bible.ts';
import { Editable, EditingAllowed } from './editable.tsx';
import { placeOf } from './unsaved.tsx';

/** What a line's or a remark's actor is told. An empty one shows only to someone who may fill it in. */
export function ActorDirection({ of }: { of: Extract<Entry, { __typename: 'Line' | 'Remark' }> }) {
  const directing = useUnsent(placeOf(useBible().target, 'direction', of.identity));
  const directable = use(EditingAllowed) && of.speaker;
  if (!of.direction && !directing && !directable) return null;
  return (
    <div className="meta direction">
      <span>Voice direction:</span> <Editable of={of} field="direction" />
    </div>
  );
}
