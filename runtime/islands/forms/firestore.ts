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
import type { Values } from '../../shared/forms/definitions.ts';
import { type FirebaseSettings, OPEN_COLLECTIONS, type OpenForm } from '../../shared/forms/firestore.ts';

let database: Firestore | undefined;

function connect({ emulator, ...options }: FirebaseSettings): Firestore {
  const connected = getFirestore(initializeApp(options));
  if (emulator) {
    const { hostname, port } = new URL(`http://${emulator}`);
    connectFirestoreEmulator(connected, hostname, Number(port || 80));
  }
  return connected;
}

export function createRecord(settings: FirebaseSettings, form: OpenForm, id: string, record: Values): Promise<void> {
  database ??= connect(settings);
  const { name, timeField } = OPEN_COLLECTIONS[form];
  const time = timeField === 'Date' ? serverTimestamp() : Date.now();
  return setDoc(doc(database, name, id), { ...record, [timeField]: time });
}
