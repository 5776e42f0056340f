// Fetched only when a form is sent on a site with a `firebase` block.
import { initializeApp } from 'firebase/app';
import {
  connectFirestoreEmulator,
  doc,
  type Firestore,
  getFirestore,
  serverTimestamp,
  setDoc,
} from 'firebase/firestore/lite';
import type { FirebaseSettings, FirestoreCollection, Values } from '../../shared/forms/form.ts';

let database: Firestore | undefined;

function connect({ emulator, ...options }: FirebaseSettings): Firestore {
  const connected = getFirestore(initializeApp(options));
  if (emulator) {
    const { hostname, port } = new URL(`http://${emulator}`);
    connectFirestoreEmulator(connected, hostname, Number(port || 80));
  }
  return connected;
}

export function createRecord(
  settings: FirebaseSettings,
  { name, timeField }: FirestoreCollection,
  id: string,
  record: Values,
): Promise<void> {
  database ??= connect(settings);
  const time = timeField === 'Date' ? serverTimestamp() : Date.now();
  return setDoc(doc(database, name, id), { ...record, [timeField]: time });
}
