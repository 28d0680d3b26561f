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

  override componentDidCatch(error: unknown): void {
    this.props.onCrash?.(error);
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}
