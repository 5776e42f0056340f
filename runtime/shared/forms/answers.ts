// What the server says to a JSON request.

/** Whether a form can be sent just now. `waiting` is full, with a waiting list. */
export type Availability = 'open' | 'waiting' | 'full' | 'closed';

/** Why a submission was not taken, in words for the visitor. */
export interface Refusal {
  message: string;
  /** The field to correct, when the visitor can. */
  field?: string | undefined;
  /** Set when more than "try again" can be said. An `unconfirmed` submission may have been stored. */
  reason?: 'unconfirmed' | 'full' | 'closed' | 'changed' | undefined;
}

/** It says nothing of any earlier submission, since anyone can type somebody else's address. */
export interface Receipt {
  /** The id that was sent, or a new one. */
  id: string;
  /** For the forms in content/. */
  status?: 'confirmed' | 'waiting' | undefined;
  /** For a form that sells tickets: in cents, with tax. */
  total?: number | undefined;
}

export type Answer = ({ ok: true } & Receipt) | ({ ok: false } & Refusal);

/** How long a visitor waits for the server before being told that it is `unconfirmed`. */
export const ANSWER_DEADLINE = 20_000;
