import { realpathSync } from 'node:fs';
import path from 'node:path';
import express, { type NextFunction, type Request, type Response } from 'express';
import { startFormService } from '../../runtime/server/forms/service.ts';
import { type Address, listen } from '../../runtime/server/listen.ts';
import type { RunningServer } from '../../runtime/server/server.ts';
import { decodedAddress } from '../../runtime/shared/url.ts';
import type { Output } from '../outputs.ts';
import { packageRoot } from '../package-root.ts';
import type { PlanOptions } from '../plan.ts';
import { liveReloadRouter, withLiveReload } from './live-reload.ts';
import { isBroken, startPreview } from './preview.ts';
import { problemPage, withWarnings } from './problem-page.tsx';
import { outputSender } from './send-output.ts';
import { describeCrash, type Snapshot } from './snapshot.ts';
import { watchFolders } from './watch.ts';

export interface DevOptions extends Address {
  dataDir: string;
  planOptions(): PlanOptions;
  log(message: string): void;
}

const CODE_FOLDERS = ['templates', 'runtime/browser', 'runtime/islands', 'runtime/shared'];

export async function startDevServer({ dataDir, planOptions, log, ...address }: DevOptions): Promise<RunningServer> {
  const { contentDir, cacheDir, env } = planOptions();
  const preview = startPreview(planOptions, log);
  const sendOutput = outputSender(cacheDir);
  /** From the last whole render, for the form server, which cannot wait for one. */
  let rendered = new Map<string, Output>();

  function sendPage(response: Response, html: string): void {
    response.type('html').send(withLiveReload(html, response.locals.version));
  }

  function sendRoute(response: Response, snapshot: Snapshot, html: string): void {
    sendPage(response, withWarnings(html, contentDir, snapshot.problems));
  }

  async function serveSite(request: Request, response: Response, next: NextFunction): Promise<void> {
    response.locals.version = preview.version();
    const snapshot = await preview.current();
    const wanted = decodedAddress(request.path);
    const isRead = (request.method === 'GET' || request.method === 'HEAD') && !wanted.startsWith('/.');
    let output = isRead ? snapshot.asset(wanted) : undefined;
    if (isRead && !output) {
      if (isBroken(snapshot))
        return sendPage(response.status(500), problemPage(contentDir, snapshot.problems, snapshot.crash));
      const html = snapshot.page(wanted);
      if (html) return sendRoute(response, snapshot, html);
    }
    if (!output && !isBroken(snapshot)) {
      rendered = new Map((await snapshot.plan())?.outputs.map((each) => [each.path, each]));
      output = isRead ? rendered.get(wanted) : undefined;
    }
    if (!output) return next();
    const problem = await sendOutput(output, response);
    if (problem) preview.report(snapshot, [problem]);
  }

  async function notFound(_request: Request, response: Response): Promise<void> {
    const snapshot = await preview.current();
    sendRoute(response.status(404), snapshot, snapshot.page('/404.html') ?? 'Not found');
  }

  function showCrash(failure: unknown, _request: Request, response: Response, next: NextFunction): void {
    if (response.headersSent) next(failure);
    else sendPage(response.status(500), problemPage(contentDir, [], describeCrash(failure)));
  }

  function readSiteFile(file: string): string {
    const output = rendered.get(file);
    if (!output || !('body' in output)) throw new Error('The site has not been built yet. Fix its problems first.');
    return output.body.toString();
  }

  const forms = await startFormService({ dataDir, env, readSiteFile, log, preview: true });
  const app = express()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-cache');
      next();
    })
    .use(liveReloadRouter(preview), serveSite, forms.router)
    .use('/.dev/inbox', forms.inbox)
    .use(notFound, showCrash);
  const listener = await listen(app, address).catch(async (failure) => {
    await forms.close();
    throw failure;
  });
  const stopWatching = await Promise.all([
    watchFolders([realpathSync(contentDir)], () => preview.refresh('content'), log),
    watchFolders(
      CODE_FOLDERS.map((folder) => path.join(packageRoot, folder)),
      () => preview.refresh('code'),
      log,
    ),
  ]);
  preview.refresh('code');

  return {
    url: `${listener.origin}/`,
    async close() {
      await Promise.all([listener.close(0), ...stopWatching.map((stop) => stop())]);
      await forms.close();
    },
  };
}
