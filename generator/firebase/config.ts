import { REGION } from '../../runtime/server/firebase/deployment.ts';
import { FORM_PATHS, FORMS_FOLDER } from '../../runtime/shared/forms/endpoints.ts';
import { withBase } from '../../runtime/shared/links/url.ts';
import type { Hosting } from '../../runtime/shared/site/hosting.ts';

/** A `source` is a glob, in which brackets mean something. Other signs may reach Hosting with or without %-escapes. */
function patternOf(address: string): { source: string } | { regex: string } {
  if (/^[\w/.-]*$/.test(address)) return { source: address };
  const regex = address.replace(/[^\w/-]/gu, (sign) => {
    const escaped = Buffer.from(sign).toString('hex').toUpperCase().replace(/../g, '%$&');
    return `(?:${sign.replace(/[$()+.[\]^{}]/, '\\$&')}|${escaped})`;
  });
  return { regex: `^${regex}$` };
}

/** firebase.json, from the rules that `serve` follows. Hosting too lets a later header rule override an earlier one. */
export function firebaseConfig({ base, headers, redirects }: Hosting): object {
  const moved = redirects.map(({ from, to }) => ({
    ...patternOf(withBase(base, from)),
    destination: withBase(base, to),
    type: 301,
  }));
  return {
    hosting: {
      public: 'public',
      trailingSlash: false,
      headers: headers.map((rule) => ({
        source: rule.source === '/**' ? '**' : withBase(base, rule.source),
        headers: Object.entries(rule.headers).map(([key, value]) => ({ key, value })),
      })),
      redirects: base === '/' ? moved : [...moved, { source: '/', destination: base, type: 302 }],
      rewrites: [...FORM_PATHS, `/${FORMS_FOLDER}/**`].map((path) => ({
        source: withBase(base, path),
        function: { functionId: 'forms', region: REGION },
      })),
    },
    functions: [
      {
        source: 'functions',
        codebase: 'eacc-site',
        // The Firebase tool runs the code to list its functions, so the packages must be there.
        // `npx` hands on this repository's engine-strict, which would refuse any Node but the functions' own.
        predeploy: ['npm --prefix "$RESOURCE_DIR" install --no-engine-strict --no-audit --no-fund'],
      },
    ],
    // With no location, a missing database is created in the United States.
    firestore: { location: REGION, rules: 'firestore.rules' },
  };
}
