import type { ContentOf } from '../kit/collection.ts';
import { board } from './board.ts';
import { committees } from './committees.ts';
import { documents } from './documents.ts';
import { drugResources } from './drug-resources.ts';
import { events } from './events.ts';
import { faq } from './faq.ts';
import { forms } from './forms.ts';
import { galleries } from './galleries.ts';
import { guidelines } from './guidelines.ts';
import { home } from './home.ts';
import { jobs } from './jobs.ts';
import { meetings } from './meetings.ts';
import { members } from './members.ts';
import { minutes } from './minutes.ts';
import { news } from './news.ts';
import { pages } from './pages.ts';
import { radonFirms } from './radon-firms.ts';
import { radonQuestions } from './radon-questions.ts';
import { radonResources } from './radon-resources.ts';
import { redirects } from './redirects.ts';
import { settings } from './settings.ts';
import { slider } from './slider.ts';

export const collections = {
  board,
  committees,
  documents,
  drugResources,
  events,
  faq,
  forms,
  galleries,
  guidelines,
  home,
  jobs,
  meetings,
  members,
  minutes,
  news,
  pages,
  radonFirms,
  radonQuestions,
  radonResources,
  redirects,
  settings,
  slider,
};

export type Content = ContentOf<typeof collections>;
