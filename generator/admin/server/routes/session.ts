import { promisify } from 'node:util';
import { rateLimit } from 'express-rate-limit';
import * as z from 'zod';
import { hashOf } from '../../../files.ts';
import type { Person, Session } from '../../api/people.ts';
import type { Admin } from '../admin.ts';
import { type Context, endpoint, nothing, type Route } from '../http/route.ts';
import { email, name } from '../people/inputs.ts';
import { signIn, signOut } from '../people/sessions.ts';
import { Refused } from '../refused.ts';

/** With three tries for each code, this leaves a guesser 15 tries an hour, from however many machines. */
const CODES_AN_HOUR = 5;

function sessionOf({ accounts, letters }: Admin, person: Person | null): Session {
  return { person, needsSetup: accounts.list().length === 0, sendsMail: letters.sendsMail };
}

async function enter({ admin, response }: Context<'anyone'>, address: string, code: string): Promise<Session> {
  await signIn(admin.accounts.auth, address, code, response);
  return sessionOf(admin, admin.accounts.list().find((person) => person.email === address) ?? null);
}

export function sessionRoutes(): Route[] {
  const tooMany = 'Too many codes have been asked for. Use the last one, ask an owner for one, or wait an hour.';
  const limitCodes = promisify(
    rateLimit({
      windowMs: 3600_000,
      limit: CODES_AN_HOUR,
      keyGenerator: (request) => email.parse(request.body.email),
      validate: false,
      handler: (_request, _response, next) => next(new Refused(429, tooMany)),
    }),
  );

  return [
    endpoint('GET /api/session', 'anyone', nothing, (_, { admin, person }) => sessionOf(admin, person)),

    endpoint('POST /api/session/code', 'anyone', z.object({ email }), async (input, { admin, request, response }) => {
      await limitCodes(request, response);
      await admin.accounts.auth.api.sendVerificationOTP({ body: { email: input.email, type: 'sign-in' } });
      return {};
    }),

    endpoint('POST /api/session', 'anyone', z.object({ email, code: z.string() }), (input, context) =>
      enter(context, input.email, input.code.replace(/\D/g, '')),
    ),

    endpoint('DELETE /api/session', 'anyone', nothing, async (_, { admin, request, response }) => {
      await signOut(admin.accounts.auth, request, response);
      return {};
    }),

    endpoint('POST /api/setup', 'anyone', z.object({ token: z.string(), email, name }), async (input, context) => {
      const { accounts, setupToken } = context.admin;
      if (accounts.list().length > 0) throw new Refused(403, 'The first account has been made. Sign in instead.');
      if (hashOf(input.token) !== hashOf(setupToken)) {
        throw new Refused(403, 'This address is out of date. Use the one that the terminal printed last.');
      }
      accounts.add({ email: input.email, name: input.name, role: 'owner' });
      return enter(context, input.email, await accounts.codeFor(input.email));
    }),
  ];
}
