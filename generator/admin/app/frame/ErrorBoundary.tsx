import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';

interface State {
  error?: Error;
}

/** The usual cause is a lazily loaded part that did not arrive, because the network or the admin was down. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    const reload = <Button onPress={() => location.reload()}>Reload</Button>;
    return (
      <Notice tone="error" title="This part could not be shown" actions={reload}>
        Check your connection, then reload. Your unpublished work is kept.
        <p className="field-hint">{error.message}</p>
      </Notice>
    );
  }
}
