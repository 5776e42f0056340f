/** The public settings of a Firebase web app. */
export interface FirebaseSettings {
  apiKey: string;
  projectId: string;
  appId?: string | undefined;
  /** A stand-in for Firestore, as host:port. */
  emulator?: string | undefined;
}

export interface FirestoreCollection {
  name: string;
  /** `Date` holds a Firestore timestamp, and `date` milliseconds since 1970. */
  timeField: 'Date' | 'date';
}

/** The collections that a browser may write to. firestore.rules describes the same two. */
export const OPEN_COLLECTIONS = {
  guidelines: { name: 'Guidelines', timeField: 'Date' },
  ottawa: { name: 'OttawaEvent', timeField: 'date' },
} as const satisfies Record<string, FirestoreCollection>;

export type OpenForm = keyof typeof OPEN_COLLECTIONS;
