import { Component, type ReactNode, Suspense } from 'react';
import { Button } from '../ui/Button.tsx';
import { Loading, Notice } from '../ui/Notice.tsx';

interface State {
  error?: Error;
}

/** Waits for what is loaded lazily. The usual cause of an error is such a part that did not arrive. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    const reload = <Button onPress={() => location.reload()}>Reload</Button>;
    return (
      <Notice tone="error" title="This part could not be shown" actions={reload}>
        Check your connection, then reload. Your unpublished work is kept.
        <p className="field-hint">{error.message}</p>
      </Notice>
    );
  }
}
