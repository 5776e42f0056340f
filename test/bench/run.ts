// Each part exports `measure()`, which resolves to rows of { name, value, unit }.
import { availableParallelism, cpus } from 'node:os';
import { ensureChromium } from '../support/chromium.ts';

const USUAL = ['build', 'preview', 'weight', 'lighthouse', 'filter', 'import', 'submissions', 'inbox', 'pdfs'];
const ALL = [...USUAL, 'admin', 'store', 'uploads', 'renewals', 'firms', 'growth', 'scale', 'peers'];

const parts = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
const unknown = parts.find((part) => !ALL.includes(part));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". The parts are: ${ALL.join(', ')}.`);
  process.exit(2);
}

ensureChromium();
console.log(`${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const part of parts) {
  console.log(`\n${part}`);
  const { measure } = await import(`./${part}.ts`);
  const rows = await measure();
  const width = Math.max(...rows.map(({ name }) => name.length));
  for (const { name, value, unit } of rows) {
    console.log(`  ${name.padEnd(width)}  ${String(Number(value.toPrecision(3))).padStart(7)} ${unit}`);
  }
}
