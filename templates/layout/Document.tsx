import type { ReactElement } from 'react';
import { usePage } from '../page-context.ts';

// STUB
export function Document(): ReactElement {
  const { route, assets, url } = usePage();
  return (
    <html lang="en-CA">
      <head>
        <meta charSet="utf-8" />
        <title>{route.title}</title>
        <link rel="stylesheet" href={url(assets.stylesheet)} />
        <script type="module" src={url(assets.script)} />
      </head>
      <body>
        <main>{route.page}</main>
      </body>
    </html>
  );
}
