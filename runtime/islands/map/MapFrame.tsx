import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { CanvasBoundary } from './CanvasBoundary.tsx';
import type { CanvasProps, Provider } from './types.ts';

type Draw = (props: CanvasProps) => ReactElement;
type Status = 'loading' | 'overdue' | 'loaded' | 'failed';

/** A script that hangs reports nothing, so it is given this long. If it arrives later, the map still appears. */
const PATIENCE_MS = 15_000;

/** Fetches only the library that this page uses. */
async function loadCanvas(provider: Provider): Promise<Draw> {
  if (provider.name === 'google') {
    const { GoogleCanvas } = await import('./GoogleCanvas.tsx');
    return (props) => <GoogleCanvas {...props} apiKey={provider.key} />;
  }
  const { LeafletCanvas } = await import('./LeafletCanvas.tsx');
  return (props) => <LeafletCanvas {...props} tiles={provider.tiles} attribution={provider.attribution} />;
}

type MapFrameProps = Omit<CanvasProps, 'onLoad' | 'onError'> & { provider: Provider };

export function MapFrame({ provider, ...canvas }: MapFrameProps): ReactElement {
  const [draw, setDraw] = useState<Draw>();
  const [status, setStatus] = useState<Status>('loading');
  const onLoad = useCallback(() => setStatus((now) => (now === 'failed' ? now : 'loaded')), []);
  const onError = useCallback(() => setStatus('failed'), []);

  useEffect(() => {
    loadCanvas(provider).then((loaded) => setDraw(() => loaded), onError);
    const timer = setTimeout(() => setStatus((now) => (now === 'loading' ? 'overdue' : now)), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [provider, onError]);

  return (
    <div className="map-frame" data-status={status}>
      <CanvasBoundary onError={onError}>{status !== 'failed' && draw?.({ ...canvas, onLoad, onError })}</CanvasBoundary>
      <div className="map-message" role="status">
        {status === 'loading' && <p>Loading Maps</p>}
        {(status === 'failed' || status === 'overdue') && (
          <>
            <p>Error loading maps</p>
            <p className="small muted">Choose a member from the list for contact details and directions.</p>
          </>
        )}
      </div>
    </div>
  );
}
