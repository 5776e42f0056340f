import type { Request, RequestHandler } from 'express';
import { Refused } from '../refused.ts';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

// Styles are inline in React Aria and the editor. Map tiles come from whichever server the site names.
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data: https:",
  "connect-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

export const securityHeaders: RequestHandler = (_request, response, next) => {
  response.set({
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Robots-Tag': 'noindex',
    'Cache-Control': 'no-store',
  });
  next();
};

/** A link in a mail may open one of the app's screens, and nothing else. */
function opensScreen(request: Request): boolean {
  return request.method === 'GET' && request.get('Sec-Fetch-Dest') === 'document' && !request.path.startsWith('/api/');
}

/**
 * Loopback is no defence by itself: any page open on the same computer can send requests to it, and a domain can be
 * pointed at it. The public site counts as another origin too.
 */
export function sameOriginOnly(publicUrl: URL | undefined, listenHost: string): RequestHandler {
  const names = [...LOOPBACK, listenHost, publicUrl?.hostname];
  return (request, _response, next) => {
    const { host = '', origin } = request.headers;
    if (!names.includes(host.toLowerCase().replace(/:\d+$/, ''))) {
      throw new Refused(403, 'The admin does not answer to this name. Whoever runs it can set ADMIN_URL.');
    }
    const isOwn = origin === undefined || origin === publicUrl?.origin || origin === `http://${host}`;
    const isFromElsewhere = /^(cross|same)-site$/.test(request.get('Sec-Fetch-Site') ?? '') && !opensScreen(request);
    if (!isOwn || isFromElsewhere) throw new Refused(403, 'This request came from another site, so it was refused.');
    next();
  };
}
