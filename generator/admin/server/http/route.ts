import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import * as z from 'zod';
import { LIMITS, MEGABYTE } from '../../../content/limits.ts';
import type { Nothing } from '../../api/call.ts';
import type { Endpoint, InputOf, OutputOf } from '../../api/endpoints.ts';
import type { Person, Role } from '../../api/people.ts';
import type { Admin } from '../admin.ts';
import { Refused } from '../refused.ts';

/** Who may call a route. An owner may do all that an editor may. */
type Access = 'anyone' | Role;

export interface Context<Who extends Access = Role> {
  admin: Admin;
  person: Who extends 'anyone' ? Person | null : Person;
  request: Request;
  response: Response;
}

export interface Route {
  /** The method, a space, then the path as express writes it. */
  name: string;
  access: Access;
  /** The body is a file, which the route reads from the request. Its input is in the query. */
  takesFile: boolean;
  handle(context: Context<'anyone'>): Promise<void>;
}

export const nothing = z.object({});

/** The input of a call, or a 400 that says what is wrong with it. */
export function parsed<Input>(schema: z.ZodType<Input>, input: unknown): Input {
  const result = schema.safeParse(input ?? {}, {
    error: ({ path = [] }) => `"${path.join('.')}" is missing or wrong.`,
  });
  if (result.success) return result.data;
  throw new Refused(400, result.error.issues.map(({ message }) => message).join(' '));
}

/** A route that writes its own answer, such as a page or a download. */
export function route<Who extends Access>(
  name: string,
  access: Who,
  handle: (context: Context<Who>) => Promise<void> | void,
): Route {
  return { name, access, takesFile: false, handle: async (context) => handle(context as Context<Who>) };
}

// biome-ignore lint/suspicious/noConfusingVoidType: an endpoint with nothing to say need not return anything
type Result<Name extends Endpoint> = OutputOf<Name> | (Nothing extends OutputOf<Name> ? void : never);

type EndpointMaker = <Name extends Endpoint, Who extends Access>(
  name: Name,
  access: Who,
  input: z.ZodType<InputOf<Name>>,
  answer: (input: InputOf<Name>, context: Context<Who>) => Promise<Result<Name>> | Result<Name>,
) => Route;

function endpointWith(takesFile: boolean): EndpointMaker {
  return (name, access, input, answer) => {
    const json = route(name, access, async (context) => {
      const { method, query, body } = context.request;
      context.response.json((await answer(parsed(input, takesFile || method === 'GET' ? query : body), context)) ?? {});
    });
    return { ...json, takesFile };
  };
}

/** A route of the contract in `api/endpoints.ts`. */
export const endpoint = endpointWith(false);
/** One whose body is a file. */
export const fileEndpoint = endpointWith(true);

export function sizeOfBody(request: Request): number {
  const length = Number(request.get('Content-Length'));
  if (Number.isNaN(length)) throw new Refused(411, 'The file was sent without its size.');
  return length;
}

export const TOO_LONG = `This is too long to save. A record can hold ${LIMITS.recordMegabytes} MB of text.`;

/** Well past a record's own limit, and well short of what would overflow the stack of a schema that reads it. */
const MAX_DEPTH = 100;

/** A save carries a record three times: the edit, and its base as text and as values. */
const parseLarge = promisify(express.json({ limit: 4 * LIMITS.recordMegabytes * MEGABYTE }));
const parseSmall = promisify(express.json({ limit: '4kb' }));

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

/** Sets `request.body`. */
export async function readJson(request: Request, response: Response, access: Access): Promise<void> {
  await (access === 'anyone' ? parseSmall : parseLarge)(request, response);
  if (isDeeperThan(MAX_DEPTH, request.body)) {
    throw new Refused(400, `This request is nested more than ${MAX_DEPTH} levels deep, the limit.`);
  }
}

/** For the text of a record, before anything stores or parses it. */
export function refuseOversize(text: string): void {
  if (Buffer.byteLength(text) > LIMITS.recordMegabytes * MEGABYTE) throw new Refused(413, TOO_LONG);
}
