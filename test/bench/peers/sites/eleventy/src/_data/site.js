import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';

const ROOT = '../content';
const list = (dir, ending = '') =>
  readdirSync(`${ROOT}/${dir}`)
    .filter((name) => name.endsWith(ending))
    .sort();
const read = (file) => load(readFileSync(`${ROOT}/${file}`, 'utf8'));
const dated = (data) => ({ ...data, date: new Date(data.date).toISOString().slice(0, 10) });
const newestFirst = (a, b) => b.date.localeCompare(a.date);

export default () => ({
  galleries: list('galleries')
    .map((id) => {
      const data = dated(read(`galleries/${id}/gallery.yaml`));
      const folder = `${ROOT}/galleries/${id}`;
      const photos = list(`galleries/${id}`, '.jpg').map((name) => `${folder}/${name}`);
      return { ...data, id, photos, cover: data.cover ? `${folder}/${data.cover}` : photos[0] };
    })
    .sort(newestFirst),
  categories: list('members').map((id) => ({
    id,
    members: list(`members/${id}`, '.yaml').map((name) => read(`members/${id}/${name}`)),
  })),
  minutes: list('minutes', '.yaml')
    .map((name) => dated(read(`minutes/${name}`)))
    .sort(newestFirst),
});
