import { randomUUID } from 'node:crypto';
import type { Query } from 'firebase-admin/firestore';
import { assembleStore } from './assemble.ts';
import type { Work } from './engine.ts';
import { readerOn, recordsOf, writerOn } from './firestore-documents.ts';
import { indexing, META, step } from './firestore-scan.ts';
import type { Store } from './store.ts';

async function dataOf<Data>(query: Query): Promise<Data[]> {
  return (await query.get()).docs.map((snapshot) => snapshot.data() as Data);
}

/** Signs in as Google's libraries do by default. Nothing is sent until the first call. */
export async function openFirestoreStore(projectId: string): Promise<Store> {
  const { deleteApp, initializeApp } = await import('firebase-admin/app');
  const { getFirestore } = await import('firebase-admin/firestore');
  const app = initializeApp({ projectId }, randomUUID());
  const database = getFirestore(app);
  database.settings({ ignoreUndefinedProperties: true });
  const outbox = database.collection('Outbox');
  const meta = database.doc(META);
  const queues = new Map<string, Promise<unknown>>();

  /** Rivals for one form's places abort each other and back off, so those in this process take turns. */
  function transact<Result>(work: Work<Result>, contested?: string): Promise<Result> {
    const run = (): Promise<Result> =>
      database.runTransaction((transaction) => work(readerOn(database, transaction), writerOn(database, transaction)), {
        maxAttempts: 10,
      });
    if (!contested) return run();
    const done = Promise.resolve(queues.get(contested)).then(run, run);
    queues.set(contested, done);
    return done;
  }

  return assembleStore({
    name: `the Firestore project ${projectId}`,
    read: readerOn(database),
    transact,
    step: (kind, query) => step(database, kind, query),
    // Each record read is billed, so one page of a search looks through 2,000 at most.
    mostSteps: 4,
    count: async (kind) => (await recordsOf(database, kind).count().get()).data().count,
    forms: () => dataOf(database.collection('Forms')),
    ...indexing(database),
    scrub: async () => true,
    waitingMail: (limit) => dataOf(outbox.where('dueAt', '>=', 0).orderBy('dueAt').limit(limit)),
    refusedMail: (limit) => dataOf(outbox.where('refused', '==', true).limit(limit)),
    address: async () => (await meta.get()).get('address'),
    async setAddress(address) {
      await meta.set({ address }, { merge: true });
    },
    async close() {
      await database.terminate();
      await deleteApp(app);
    },
  });
}
