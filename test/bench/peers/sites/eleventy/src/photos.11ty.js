export const data = { layout: 'page.njk', title: 'Photo Galleries' };

// JavaScript templates let the photos be requested together; a Nunjucks loop would await them one by one.
export async function render({ site }) {
  const cards = site.galleries.map(
    async ({ id, title, cover }) => `<a href="/photos/${id}/">${cover ? await this.photo(cover, '') : ''}${title}</a>`,
  );
  return (await Promise.all(cards)).join('\n');
}
