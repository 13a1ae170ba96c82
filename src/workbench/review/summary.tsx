import { Boundary } from '../ui/boundary.tsx';
import { Facts, Figures } from '../ui/page.tsx';
import { count } from '../ui/wording.ts';
import { useBible } from './bible.ts';
import { CompleteDraft } from './complete.tsx';
import { HiddenJobs } from './hidden-jobs.tsx';
import { ProofSummary } from './proofs.tsx';
import { SecretLoreUses } from './secret-lore.tsx';

const GAPS_SHOWN = 8;

function Gaps() {
  const { approval } = useBible().season;
  if (approval?.status !== 'PENDING' || approval.gaps.length === 0) return null;
  return (
    <div className="callout warn stack tight">
      <strong>{count(approval.gaps.length, 'gap')} to fill before it can be approved</strong>
      {approval.gaps.slice(0, GAPS_SHOWN).map(({ message }) => (
        <p key={message}>{message}</p>
      ))}
      <CompleteDraft label="Write what is missing" />
    </div>
  );
}

/** The season at a glance, and whatever stands in the way of approving it. */
export function Summary() {
  const { season, world } = useBible();
  return (
    <>
      <Figures
        of={{
          Characters: world.npcs.length,
          Vassals: world.vassals.length,
          Chapters: world.chapters.length,
          Locations: world.locations.length,
          Conversations: world.conversations.length,
          Lines: world.lines.length,
        }}
      />
      <Gaps />
      <Boundary quiet>{season.approval && <HiddenJobs approvalId={season.approval.id} />}</Boundary>
      <Boundary quiet>
        <SecretLoreUses />
      </Boundary>
      <Boundary quiet>
        <ProofSummary />
      </Boundary>
      <div className="card">
        <Facts
          of={{
            Tone: <span className="prose">{season.brief.toneGuide}</span>,
            Length: `Its chapters open over ${count(season.brief.weeks, 'week')}`,
            Writer: season.model ?? 'The procedural writer: a grammar over the lore’s names, with no model',
          }}
        />
      </div>
    </>
  );
}
