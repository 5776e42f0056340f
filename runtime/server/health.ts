import type { RequestHandler } from 'express';
import type { BuiltSite } from './built-site.ts';

export function healthCheck(site: BuiltSite): RequestHandler {
  return async (_request, response) => {
    const home = await site.open('/index.html').catch(() => undefined);
    await home?.close();
    response.set('Cache-Control', 'no-store');
    response.status(home ? 200 : 503).json({ status: home ? 'ok' : 'The built site cannot be read.' });
  };
}
