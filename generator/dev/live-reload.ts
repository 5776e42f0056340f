import { type Response, Router } from 'express';
import type { Preview } from './preview.ts';

// A hidden tab lets go of its stream, because a browser allows only six connections to one server.
const SCRIPT = `
const version = new URL(import.meta.url).searchParams.get('version');
let stream;
function listen() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource('/.dev/events');
  stream.onmessage = ({ data }) => {
    if (data === version) document.documentElement.dataset.live = '';
    else {
      stream.close();
      location.reload();
    }
  };
}
document.addEventListener('visibilitychange', listen);
listen();
`;

/** The page knows its own version, so a change that lands while it loads is not missed. */
export function withLiveReload(html: string, version: string): string {
  return html.replace('</body>', `<script type="module" src="/.dev/reload.js?version=${version}"></script></body>`);
}

export function liveReloadRouter(preview: Preview): Router {
  const streams = new Set<Response>();
  const tell = (stream: Response): boolean => stream.write(`retry: 500\ndata: ${preview.version()}\n\n`);
  preview.onChange(() => streams.forEach(tell));
  return Router()
    .get('/.dev/reload.js', (_request, response) => response.type('js').send(SCRIPT))
    .get('/.dev/events', (_request, response) => {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).on('close', () => streams.delete(response));
      streams.add(response);
      tell(response);
    });
}
