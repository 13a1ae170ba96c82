import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';

interface PageProps {
  title: string;
  /** The small line above the title. */
  above?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, above, lead, actions, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · World Forge`;
  }, [title]);
  return (
    <div className="page">
      <div className="page-head">
        <div>
          {above && <p className="eyebrow">{above}</p>}
          <h1 className={title.length > 40 ? 'long' : undefined}>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Panel({
  title,
  note,
  actions,
  children,
}: {
  title: string;
  note?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="card stack">
      <div className="panel-head">
        <div>
          <h2>{title}</h2>
          {note && <p className="muted">{note}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
    </div>
  );
}

export function NothingLive({ title }: { title: string }) {
  return (
    <Page title={title}>
      <Empty title="No season is live yet">
        This fills in once a draft has been approved. <Link href="/seasons">See the drafts</Link>
      </Empty>
    </Page>
  );
}

export type Tone = 'good' | 'warn' | 'bad' | 'secret';

export const Tag = ({ tone, children }: { tone?: Tone; children: ReactNode }) => (
  <span className={`tag ${tone ?? ''}`}>{children}</span>
);

export function Figures({ of }: { of: Record<string, ReactNode> }) {
  return (
    <dl className="figures">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === 'number' ? value.toLocaleString('en') : value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Labelled values. One that is empty is left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }) {
  return (
    <dl className="facts">
      {Object.entries(of).flatMap(([label, value]) =>
        value || value === 0 ? (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ) : (
          []
        ),
      )}
    </dl>
  );
}

export function Table({ columns, children }: { columns: string[]; children: ReactNode }) {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
