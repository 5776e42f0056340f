import express, { type Express, type RequestHandler, Router } from 'express';
import { headersFor } from '../shared/hosting.ts';
import type { BuiltSite } from './built-site.ts';
import { notFound, serverError } from './error-pages.ts';
import { staticFiles } from './static.ts';

/** The headers that the whole site shares, for answers that are not files: forms, redirects, errors. */
function sharedHeaders(site: BuiltSite): RequestHandler {
  return (_request, response, next) => {
    response.set(headersFor(site.hosting(), '/'));
    next();
  };
}

function healthCheck(site: BuiltSite): RequestHandler {
  return async (_request, response) => {
    const home = await site.open('/index.html').catch(() => undefined);
    await home?.close();
    response.set('Cache-Control', 'no-store');
    response.status(home ? 200 : 503).json({ status: home ? 'ok' : 'The built site cannot be read.' });
  };
}

/** Mounts a handler at the current build's base path, which a rebuild may change. */
function underBase(site: BuiltSite, handler: RequestHandler): RequestHandler {
  let mounted: { base: string; router: Router } | undefined;
  return (request, response, next) => {
    const { base } = site.hosting();
    if (mounted?.base !== base) mounted = { base, router: Router({ caseSensitive: true }).use(base, handler) };
    mounted.router(request, response, next);
  };
}

/** Whoever opens the bare server is led to a site that lives under a sub-path. */
function rootToBase(site: BuiltSite): RequestHandler {
  return (_request, response, next) => {
    const { base } = site.hosting();
    if (base === '/') next();
    else response.redirect(base);
  };
}

export function createApp(site: BuiltSite, forms: RequestHandler, log: (message: string) => void): Express {
  return express()
    .disable('x-powered-by')
    .get('/healthz', healthCheck(site))
    .use(sharedHeaders(site))
    .use(underBase(site, Router().use(forms, staticFiles(site))))
    .get('/', rootToBase(site))
    .use(notFound(site), serverError(site, log));
}
