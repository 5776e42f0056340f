import type { SmtpError } from './mailer.ts';

const LONGEST_REASON = 500;
const SIGN_IN_FIRST = 530;

export interface Failure {
  /** `refused` is for good, `deferred` concerns this message alone, and `unreachable` would meet any message. */
  outcome: 'refused' | 'deferred' | 'unreachable';
  /** For the log, which must not hold a mail server's reply, as that may quote the visitor. */
  codes: string;
  /** For the office. */
  reason: string;
}

/** A refused login or sender is the fault of a setting, and the message is fine. */
function concernsMessage({ code, command, responseCode }: SmtpError): boolean {
  if (responseCode === SIGN_IN_FIRST) return false;
  return code === 'EMESSAGE' || (code === 'EENVELOPE' && command !== 'MAIL FROM');
}

/** With no reply, nodemailer itself refused it: for its size, or for an address that cannot be sent. */
function isPermanent({ responseCode = 500 }: SmtpError): boolean {
  return responseCode >= 500;
}

/** The mail server said what it did with the message. Otherwise the connection was lost. */
export function wasAnswered({ responseCode, rejectedErrors }: SmtpError): boolean {
  return responseCode !== undefined || rejectedErrors !== undefined;
}

export function readFailure(error: SmtpError): Failure {
  const faults = error.rejectedErrors ?? [error];
  const ofMessage = faults.every(isPermanent) ? 'refused' : 'deferred';
  const reasons = faults.map(({ recipient, message }) => (recipient ? `${recipient}: ${message}` : message));
  return {
    outcome: faults.every(concernsMessage) ? ofMessage : 'unreachable',
    codes: faults.map(({ code = 'unknown', responseCode = '' }) => `${code} ${responseCode}`.trim()).join(', '),
    reason: reasons.join('; ').slice(0, LONGEST_REASON),
  };
}
