import { randomUUID } from 'node:crypto';
import type { DocumentReference, DocumentSnapshot, Timestamp } from 'firebase-admin/firestore';
import { type FirestoreCollection, OPEN_COLLECTIONS } from '../../shared/forms/firestore.ts';
import { type Kind, type Mail, mailFor, type Store, type Submission } from './store.ts';

const COLLECTIONS: Record<Kind, FirestoreCollection> = {
  ...OPEN_COLLECTIONS,
  contact: { name: 'ContactMessages', timeField: 'date' },
  subscriptions: { name: 'Subscriptions', timeField: 'date' },
  unsubscribes: { name: 'Unsubscribes', timeField: 'date' },
};

/** firestore.rules lets a browser's clock be an hour out, so each search for unmailed records goes back further. */
const SEARCH_OVERLAP = 2 * 60 * 60 * 1000;
/** The first search stops here, so that a project's older records are not all mailed at once. */
const FIRST_SEARCH = 7 * 24 * 60 * 60 * 1000;

function toSubmission(kind: Kind, snapshot: DocumentSnapshot): Submission {
  const { [COLLECTIONS[kind].timeField]: stored, ...record } = snapshot.data() ?? {};
  const time: number | Timestamp = stored;
  return { kind, id: snapshot.id, receivedAt: typeof time === 'number' ? time : time.toMillis(), record };
}

function timeValue(kind: Kind, time: number): Date | number {
  return COLLECTIONS[kind].timeField === 'Date' ? new Date(time) : time;
}

/** Signs in as Google's libraries do by default. Nothing is sent until the first call. */
export async function openFirestoreStore(projectId: string): Promise<Store> {
  const { deleteApp, initializeApp } = await import('firebase-admin/app');
  const { getFirestore } = await import('firebase-admin/firestore');
  const app = initializeApp({ projectId }, randomUUID());
  const database = getFirestore(app);
  const outbox = database.collection('Outbox');
  const meta = database.doc('Meta/v1');

  function recordAt(kind: Kind, id: string): DocumentReference {
    return database.collection(COLLECTIONS[kind].name).doc(id);
  }

  function mailAt({ kind, id }: Pick<Mail, 'kind' | 'id'>): DocumentReference {
    return outbox.doc(`${kind}-${id}`);
  }

  async function list(kind: Kind, since = 0): Promise<Submission[]> {
    const { name, timeField } = COLLECTIONS[kind];
    const { docs } = await database.collection(name).orderBy(timeField).startAt(timeValue(kind, since)).get();
    return docs.map((snapshot) => toSubmission(kind, snapshot));
  }

  function queueMail(mail: Mail): Promise<void> {
    return database.runTransaction(async (transaction) => {
      if (!(await transaction.get(mailAt(mail))).exists) transaction.create(mailAt(mail), mail);
    });
  }

  return {
    add: (submission) =>
      database.runTransaction(async (transaction) => {
        const { kind, id, receivedAt, record } = submission;
        const [stored, mail] = await transaction.getAll(recordAt(kind, id), mailAt(submission));
        if (!mail?.exists) transaction.create(mailAt(submission), mailFor(submission));
        if (stored?.exists) return toSubmission(kind, stored);
        const time = { [COLLECTIONS[kind].timeField]: timeValue(kind, receivedAt) };
        transaction.create(recordAt(kind, id), { ...record, ...time });
        return submission;
      }),
    async get(kind, id) {
      const snapshot = await recordAt(kind, id).get();
      return snapshot.exists ? toSubmission(kind, snapshot) : undefined;
    },
    list,
    async remove(submissions) {
      for (const submission of submissions) {
        await database.batch().delete(recordAt(submission.kind, submission.id)).delete(mailAt(submission)).commit();
      }
    },

    queueMail,
    async queueMissingMail(now) {
      const searchedAt: number = (await meta.get()).get('searchedAt') ?? now - FIRST_SEARCH;
      for (const kind of Object.keys(OPEN_COLLECTIONS) as Kind[]) {
        for (const submission of await list(kind, searchedAt - SEARCH_OVERLAP)) {
          await queueMail({ ...mailFor(submission), dueAt: now });
        }
      }
      await meta.set({ searchedAt: now }, { merge: true });
    },
    async waitingMail(limit) {
      const { docs } = await outbox.where('dueAt', '>=', 0).orderBy('dueAt').limit(limit).get();
      return docs.map((snapshot) => snapshot.data() as Mail);
    },
    updateMail: (seen, { attempts, dueAt }) =>
      database.runTransaction(async (transaction) => {
        const current = await transaction.get(mailAt(seen));
        if (current.get('attempts') !== seen.attempts || current.get('dueAt') === null) return false;
        transaction.update(mailAt(seen), { attempts, dueAt });
        return true;
      }),

    address: async () => (await meta.get()).get('address'),
    async setAddress(address) {
      await meta.set({ address }, { merge: true });
    },

    async close() {
      await database.terminate();
      await deleteApp(app);
    },
  };
}
