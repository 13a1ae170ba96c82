import { Component, type ReactNode, Suspense } from 'react';
import { cache } from '../api/data.ts';
import { TroubleText } from './problem.tsx';

interface Props {
  /** A change of it clears the error. */
  resetKey?: string;
  /** Whether to show nothing while waiting. */
  quiet?: boolean;
  children: ReactNode;
}

function Loading() {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

/** Shows the wait for what is inside it, and any error with a way to try again. */
export class Boundary extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError = (error: Error) => ({ error });

  override componentDidUpdate(previous: Props): void {
    if (this.state.error && previous.resetKey !== this.props.resetKey) this.retry();
  }

  retry = (): void => {
    cache.removeQueries({ predicate: ({ state }) => state.status === 'error' });
    this.setState({ error: undefined });
  };

  override render(): ReactNode {
    if (!this.state.error)
      return <Suspense fallback={!this.props.quiet && <Loading />}>{this.props.children}</Suspense>;
    return (
      <div className="empty" role="alert">
        <h2>This could not be shown</h2>
        <p>
          <TroubleText of={this.state.error} />
        </p>
        <button type="button" onClick={this.retry}>
          Try again
        </button>
      </div>
    );
  }
}
