export type Role = 'editor' | 'owner';

export interface Person {
  id: string;
  email: string;
  name: string;
  role: Role;
}

export interface Session {
  /** Null when nobody is signed in. */
  person: Person | null;
  /** No account exists yet. The first is made at `/setup#TOKEN`, an address that the terminal prints. */
  needsSetup: boolean;
  /** Without mail, a code comes from an owner or from `admin invite`. */
  sendsMail: boolean;
}

export interface Invitation {
  person: Person;
  mailed: boolean;
  /** For the owner to pass on, when it could not be mailed. */
  code?: string | undefined;
}
