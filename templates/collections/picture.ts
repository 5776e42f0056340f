import { text } from './fields/basic.ts';
import { image } from './fields/files.ts';

/** For a record with a page of its own. */
export const pictureFields = {
  image: image()
    .optional()
    .meta({ label: 'Picture' })
    .describe('Shown at the top of its page, and when its link is shared. A wide one suits best.'),
  imageAlt: text()
    .optional()
    .meta({ label: 'What the picture shows' })
    .describe('For people who cannot see it. Leave this blank if the picture is only decoration.'),
};
