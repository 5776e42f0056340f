import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { visitorAddress } from '../../../../runtime/server/forms/rate-limit.ts';
import { hashOf } from '../../../common/files.ts';
import type { Person, Session } from '../../api/people.ts';
import type { Admin } from '../admin.ts';
import { type Context, endpoint, nothing, type Route } from '../http/route.ts';
import { email, name } from '../people/accounts.ts';
import { createAllowance, signIn, signOut } from '../people/auth.ts';
import { Refused } from '../refused.ts';

/** For each caller. A limit for each e-mail address would let a stranger use up its owner's. */
const TRIES = 20;
const MINUTES = 10;

/** Longer than the work takes, so that the time of an answer does not tell who has an account. */
const ANSWER_MS = 200;

function sessionOf({ accounts, accountMail }: Admin, person: Person | null): Session {
  return { person, needsSetup: accounts.list().length === 0, sendsMail: accountMail.sendsMail };
}

function callerOf({ admin, request }: Context<'anyone'>): string {
  const { env, publicUrl } = admin.options;
  return visitorAddress(request, env.CLIENT_IP_HEADER?.trim() || (publicUrl && 'X-Forwarded-For'));
}

export function sessionRoutes(): Route[] {
  const [mayAsk, mayGuess] = [createAllowance(TRIES, MINUTES), createAllowance(TRIES, MINUTES)];

  /** Only wrong answers meet the limit, since a stranger may share the caller's network. */
  async function refuseGuess(context: Context<'anyone'>, refusal: Refused): Promise<never> {
    if (await mayGuess(callerOf(context))) throw refusal;
    throw new Refused(429, 'That is wrong, and so were many tries from your network. Copy the code from its message.');
  }

  async function enter(context: Context<'anyone'>, address: string, code: string): Promise<Session> {
    const { admin, response } = context;
    const evenTime = sleep(ANSWER_MS);
    if (await signIn(admin.accounts.auth, address, code, response)) {
      return sessionOf(admin, admin.accounts.list().find((person) => person.email === address) ?? null);
    }
    await evenTime;
    const wrong = 'That code is wrong, has expired or has been used. Check it, or ask for a new one.';
    return refuseGuess(context, new Refused(400, wrong));
  }

  return [
    endpoint('GET /api/session', 'anyone', nothing, (_, { admin, person }) => sessionOf(admin, person)),

    endpoint('POST /api/session/code', 'anyone', z.object({ email }), async (input, context) => {
      if (!(await mayAsk(callerOf(context)))) {
        throw new Refused(
          429,
          `Too many codes have been asked for from your network. Use one that you have, ask an owner for one, or wait ${MINUTES} minutes.`,
        );
      }
      await Promise.all([sleep(ANSWER_MS), context.admin.accounts.sendCode(input.email)]);
    }),

    endpoint('POST /api/session', 'anyone', z.object({ email, code: z.string() }), (input, context) =>
      enter(context, input.email, input.code),
    ),

    endpoint('DELETE /api/session', 'anyone', nothing, async (_, { admin, request, response }) => {
      await signOut(admin.accounts.auth, request, response);
    }),

    endpoint('POST /api/setup', 'anyone', z.object({ token: z.string(), email, name }), async (input, context) => {
      const { accounts, setupToken } = context.admin;
      if (accounts.list().length > 0) throw new Refused(403, 'The first account has been made. Sign in instead.');
      if (hashOf(input.token) !== hashOf(setupToken)) {
        const stale = 'This address is out of date. Use the one that the terminal printed last.';
        return refuseGuess(context, new Refused(403, stale));
      }
      accounts.add({ email: input.email, name: input.name, role: 'owner' });
      return enter(context, input.email, await accounts.codeFor(input.email));
    }),
  ];
}

const id = z.string();
const role = z.enum(['editor', 'owner']);

export const peopleRoutes: Route[] = [
  endpoint('GET /api/people', 'owner', nothing, (_, { admin }) => admin.accounts.list()),

  endpoint('POST /api/people', 'owner', z.object({ email, name, role }), async (input, context) => {
    const { accounts, accountMail, options } = context.admin;
    const isNew = !accounts.list().some((person) => person.email === input.email);
    const added = accounts.add(input);
    const person = accounts.change(added.id, { name: input.name || added.name, role: input.role });
    const adminUrl = options.publicUrl?.href ?? `http://${context.request.get('host')}/`;
    const mailed = isNew && (await accountMail.sendInvitation(person, context.person, adminUrl));
    return { person, mailed, code: mailed ? undefined : await accounts.codeFor(person.email) };
  }),

  endpoint('POST /api/people/code', 'owner', z.object({ id }), async (input, { admin }) => {
    const person = admin.accounts.existing(input.id);
    return { person, mailed: false, code: await admin.accounts.codeFor(person.email) };
  }),

  endpoint('PUT /api/people', 'owner', z.object({ id, name: name.min(1, 'Type a name.'), role }), (input, { admin }) =>
    admin.accounts.change(input.id, input),
  ),

  endpoint('DELETE /api/people', 'owner', z.object({ id }), (input, { admin }) => admin.accounts.remove(input.id)),
];
