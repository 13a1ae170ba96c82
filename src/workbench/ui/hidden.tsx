import { EyeOff } from 'lucide-react';

/** What a character hides until a secret is told. */
export function Hidden({ of }: { of: { goal: string | null; faction: string | null } | null }) {
  if (!of) return null;
  return (
    <p className="callout secret">
      <EyeOff aria-label="Secret" /> {of.faction && `Really serves ${of.faction}. `}
      {of.goal && `True goal: ${of.goal}`}
    </p>
  );
}
