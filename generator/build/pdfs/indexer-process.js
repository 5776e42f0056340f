// Runs Pagefind, whose one service for each process would be shared, and closed, by builds that overlap.
import { gunzipSync } from 'node:zlib';
import { createIndex } from 'pagefind';

/** Starts what Pagefind has gzipped. */
const SIGNATURE = 'pagefind_dcd';

// An eighth of the default, since a word costs one piece of every shard.
process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = '2500';

/** @template {{ errors: string[] }} Answer @param {Answer} answer */
function checked(answer) {
  if (answer.errors.length > 0) throw new Error(answer.errors.join('\n'));
  return answer;
}

/** @param {Record<string, string>} records @returns {Promise<import('./shard.ts').PagefindIndex>} */
async function indexAll(records) {
  const { index } = checked(await createIndex());
  if (!index) throw new Error('Pagefind made no index.');
  // "Undetermined" has no stemmer. The words are terms already.
  for (const [url, content] of Object.entries(records))
    checked(await index.addCustomRecord({ url, content, language: 'und' }));
  const { files } = checked(await index.getFiles());
  await index.deleteIndex();
  const ids = files.flatMap(({ path, content }) => {
    const id = /^fragment.(.*)\.pf_fragment$/.exec(path)?.[1];
    return id ? [[JSON.parse(gunzipSync(content).toString().slice(SIGNATURE.length)).url, id]] : [];
  });
  return { ids: Object.fromEntries(ids), files };
}

process.on('message', async (records) =>
  process.send?.(await indexAll(/** @type {Record<string, string>} */ (records))),
);
process.on('disconnect', () => process.exit());
