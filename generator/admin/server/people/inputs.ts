import * as z from 'zod';

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .check(z.email('Type an e-mail address, like dana@example.com.'));

/** It becomes the author of commits, where git allows neither angle brackets nor line breaks. */
export const name = z
  .string()
  .trim()
  .max(80, 'Keep the name to 80 characters.')
  .regex(/^[^<>\p{Cc}]*$/u, 'A name cannot hold < or >.')
  .regex(/^$|[\p{L}\p{N}]/u, 'A name needs a letter in it.');
