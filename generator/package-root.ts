import { fileURLToPath } from 'node:url';

/** The checkout, or the installed package. */
export const packageRoot: string = fileURLToPath(new URL('..', import.meta.url));
