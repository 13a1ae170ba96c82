/** From the calmest up. Tension is rivalry plus resentment less trust, and above 50 it is a feud. */
const BANDS = [
  { upTo: -25, label: 'Close', color: '--close', width: 1.4 },
  { upTo: 15, label: 'Civil', color: '--neutral', width: 1 },
  { upTo: 50, label: 'Uneasy', color: '--uneasy', width: 1.8 },
  { upTo: Infinity, label: 'Feud', color: '--feud', width: 3 },
] as const;

export const bandOf = (tension: number) => BANDS.find(({ upTo }) => tension <= upTo) ?? BANDS[3];

export const Dot = ({ color }: { color: string }) => <i className="dot" style={{ background: `var(${color})` }} />;

export function TensionMark({ tension }: { tension: number }) {
  const { label, color } = bandOf(tension);
  return (
    <span className="tension" title="Tension: rivalry plus resentment, less trust">
      <Dot color={color} /> {label} {String(tension).replace('-', '−')}
    </span>
  );
}

export function TensionLegend() {
  return (
    <p className="row legend">
      {BANDS.map(({ label, color }) => (
        <span key={label}>
          <Dot color={color} /> {label}
        </span>
      ))}
    </p>
  );
}
