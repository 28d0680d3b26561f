import { Component, type ReactNode } from 'react';

export interface CrashBoundaryProps {
  onCrash?: (error: unknown) => void;
  children: ReactNode;
}

interface CrashBoundaryState {
  hasCrashed: boolean;
}

/** Keeps a remote's crash inside its own area. */
export class CrashBoundary extends Component<CrashBoundaryProps, CrashBoundaryState> {
  override state: CrashBoundaryState = { hasCrashed: false };

  static getDerivedStateFromError(): CrashBoundaryState {
    return { hasCrashed: true };
  }

  /** A tab's first page is drawn before it is mounted, and so before anyone listens. */
  private unreported: unknown[] = [];

  override componentDidCatch(error: unknown): void {
    this.unreported.push(error);
    this.report();
  }

  override componentDidUpdate(): void {
    this.report();
  }

  private report(): void {
    const { onCrash } = this.props;
    if (onCrash) for (const error of this.unreported.splice(0)) onCrash(error);
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}
