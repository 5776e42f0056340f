import type { Request, Response } from 'express';
import * as z from 'zod';
import type { Endpoint, InputOf, OutputOf } from '../../api/endpoints.ts';
import type { Person, Role } from '../../api/people.ts';
import type { Admin } from '../admin.ts';
import { Refused } from '../refused.ts';

/** Who may call a route. An owner may do all that an editor may. */
export type Access = 'anyone' | Role;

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

/** A route of the contract in `api/endpoints.ts`. */
export function endpoint<Name extends Endpoint, Who extends Access>(
  name: Name,
  access: Who,
  input: z.ZodType<InputOf<Name>>,
  answer: (input: InputOf<Name>, context: Context<Who>) => Promise<OutputOf<Name>> | OutputOf<Name>,
  { takesFile = false } = {},
): Route {
  const json = route(name, access, async (context) => {
    const { method, query, body } = context.request;
    context.response.json(await answer(parsed(input, takesFile || method === 'GET' ? query : body), context));
  });
  return { ...json, takesFile };
}
