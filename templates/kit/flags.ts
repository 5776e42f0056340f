import * as z from 'zod';
import { date } from './dates.ts';
import { refuse } from './reading.ts';

export function flag(): z.ZodType<boolean, string | undefined> {
  return z
    .string()
    .meta({ kind: 'flag' })
    .transform((typed, context) => {
      if (/^(true|yes)$/i.test(typed)) return true;
      if (/^(false|no)$/i.test(typed)) return false;
      return refuse(context, `"${typed}" is neither true nor false.`, 'Type true or false.');
    })
    .default(false);
}

/** Fields that every record may carry, on top of its collection's own. */
export const recordFlags = z.object({
  sample: flag().meta({ advanced: true }).describe('Marks a stand-in that must be replaced before launch.'),
  draft: flag().describe('Keeps this off the live site. Previews still show it.'),
  publish: date()
    .optional()
    .meta({ label: 'Publish on' })
    .describe('Keeps this off the live site until that day, in Toronto. Blank means at once.'),
  expires: date()
    .optional()
    .meta({ label: 'Last day on the site' })
    .describe('Takes this off the live site after that day. Its file is kept.'),
});
