import { isAPIError } from 'better-auth/api';
import { fromNodeHeaders } from 'better-auth/node';
import type { Request, Response } from 'express';
import type { Person, Role } from '../../api/people.ts';
import { Refused } from '../refused.ts';
import type { AdminAuth } from './auth.ts';

const CODE_FAULTS: Record<string, string> = {
  OTP_EXPIRED: 'That code has expired. Ask for a new one.',
  TOO_MANY_ATTEMPTS: 'That code was mistyped too many times. Ask for a new one.',
};

function passCookies(headers: Headers, response: Response): void {
  for (const cookie of headers.getSetCookie()) response.append('Set-Cookie', cookie);
}

/** Read from the database on every request, so a removal or a new role counts at once. */
export async function signedIn(auth: AdminAuth, request: Request, response: Response): Promise<Person | null> {
  const found = await auth.api.getSession({ headers: fromNodeHeaders(request.headers), returnHeaders: true });
  passCookies(found.headers, response);
  if (!found.response) return null;
  const { id, email, name, role } = found.response.user;
  return { id, email, name, role: role as Role };
}

export async function signIn(auth: AdminAuth, email: string, otp: string, response: Response): Promise<void> {
  try {
    passCookies((await auth.api.signInEmailOTP({ body: { email, otp }, returnHeaders: true })).headers, response);
  } catch (failure) {
    if (!isAPIError(failure)) throw failure;
    const wrong = 'That code is wrong, or has been used. Check it, or ask for a new one.';
    throw new Refused(400, CODE_FAULTS[failure.body?.code ?? ''] ?? wrong);
  }
}

export async function signOut(auth: AdminAuth, request: Request, response: Response): Promise<void> {
  const { headers } = await auth.api.signOut({ headers: fromNodeHeaders(request.headers), returnHeaders: true });
  passCookies(headers, response);
}
