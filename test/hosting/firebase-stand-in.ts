// Firebase on this machine: Hosting's own local server in front of Google's functions framework.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as framework from '@google-cloud/functions-framework';
import { getTestServer } from '@google-cloud/functions-framework/testing';
import superstatic from 'superstatic';
import { sibling } from '../../runtime/server/site-folders.ts';
import { runCli } from '../support/cli.ts';
import { linkDependencies, openHost, proxyTo } from './support.ts';

export const OFFICE = 'office@example.com';

/** Runs the real command, and returns the folder that `firebase deploy` would be run in. */
export async function prepare(outDir, args = []) {
  const { status, stderr } = await runCli(['firebase', '--out', outDir, ...args], { env: { MAIL_TO: OFFICE } });
  assert.equal(status, 0, stderr);
  const folder = sibling(outDir, 'firebase');
  linkDependencies(path.join(folder, 'functions'));
  return folder;
}

/** Starts every function in the folder, and returns their addresses by name. */
export async function startFunctions(folder, secrets) {
  assert.ok(process.env.FIRESTORE_EMULATOR_HOST, 'Start the Firestore emulator first.');
  Object.assign(process.env, secrets);
  process.loadEnvFile(path.join(folder, 'functions/.env'));
  const freshInstance = `${pathToFileURL(path.join(folder, 'functions/index.js'))}?${randomUUID()}`;
  const addresses = {};
  for (const [name, handler] of Object.entries(await import(freshInstance))) {
    const host = await openHost();
    framework.http(name, handler);
    [host.answer] = getTestServer(name).listeners('request');
    addresses[name] = host.origin;
  }
  return addresses;
}

export function hostingServer(folder, functions = {}) {
  const { hosting } = JSON.parse(readFileSync(path.join(folder, 'firebase.json'), 'utf8'));
  const rewriters = { function: async (rewrite) => proxyTo(functions[rewrite.function.functionId]) };
  const router = superstatic.default({ config: hosting, cwd: folder, rewriters, stack: 'strict', fallthrough: false });
  return (request, response) => router(request, response, () => response.destroy());
}
