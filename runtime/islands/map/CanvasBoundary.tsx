import { Component, type ReactNode } from 'react';

/** A fault inside a map library costs the visitor the map, and not the list and the card as well. */
export class CanvasBoundary extends Component<{ onError(): void; children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidCatch(): void {
    this.props.onError();
  }

  override render(): ReactNode {
    return this.state.crashed ? null : this.props.children;
  }
}
