import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { SiteTexts } from './built-site.ts';

export function notFound(site: SiteTexts): RequestHandler {
  return (_request, response) => {
    response.status(404).type('html').send(site.read('/404.html'));
  };
}

function errorPage(site: SiteTexts): string {
  try {
    return site.read('/500.html');
  } catch {
    // The unreadable site may be the very fault that is being reported.
    return '<!doctype html><html lang="en"><title>Error</title><h1>Unexpected Application Error!</h1><p>Internal Server Error</p></html>';
  }
}

/** The cause goes to the log, never to the visitor. */
export function serverError(site: SiteTexts, log: (message: string) => void): ErrorRequestHandler {
  return (error, request, response, _next) => {
    log(`${request.method} ${request.path} failed: ${error instanceof Error ? error.stack : error}`);
    if (response.headersSent) {
      response.destroy();
      return;
    }
    for (const header of ['Content-Encoding', 'Content-Range', 'ETag']) response.removeHeader(header);
    response.status(500).set('Cache-Control', 'no-store').type('html').send(errorPage(site));
  };
}
