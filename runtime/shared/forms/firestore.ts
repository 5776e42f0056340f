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
