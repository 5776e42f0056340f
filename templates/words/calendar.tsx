// Days, hours, events and calendar files.
import type { ReactNode } from 'react';
import { formatTime } from '../../runtime/shared/text/dates.ts';

interface Moment {
  time: string;
  zone: string;
  weekday: string;
}

const isMorning = (time: string): boolean => time < '12:00';

/** "9:30" before "11:30 am", but "9:30 am" before "1 pm". */
function startBefore(start: string, end: string): string {
  return isMorning(start) === isMorning(end) ? formatTime(start).replace(/ [ap]m$/, '') : formatTime(start);
}

const en = {
  day: (weekday: string, date: string) => `${weekday}, ${date}`,
  days: (first: string, last: string) => `${first} to ${last}`,
  allDay: 'All day',
  hours: (start: string, end: string, zone: string) => `${startBefore(start, end)}–${formatTime(end)} ${zone}`,
  hoursOverDays: (from: Moment, to: Moment) =>
    `${formatTime(from.time)} ${from.zone} ${from.weekday} to ${formatTime(to.time)} ${to.zone} ${to.weekday}`,
  zones: {
    pacific: 'PT',
    mountain: 'MT',
    central: 'CT',
    eastern: 'ET',
    atlantic: 'AT',
    newfoundland: 'NT',
    utc: 'UTC',
  },
  timeIn: (city: string) => `${city} time`,
  entry: (association: string, title: string) => `${association}: ${title}`,
  sample: (title: string) => `${title} (sample)`,
  cancelledEntry: (title: string) => `${title} (cancelled)`,
  cancelled: 'Cancelled',
  eventCancelled: 'This event is cancelled.',
  feedName: (association: string) => `${association} events and board meetings`,
  addToCalendar: 'Add to calendar',
  occasionOn: (title: string, date: string): ReactNode => `${title}, ${date}`,
  everyDate: 'Every date in your calendar',
  subscribeOrCopy: (address: ReactNode) => (
    <>Subscribe to events and board meetings, or give your calendar this address: {address}</>
  ),
  subscribe: 'Subscribe',
  toCalendar: 'to the calendar',
  noEvents: 'No events are scheduled right now. Please check again soon.',
  register: 'Register',
  fillInForm: 'Fill in the form',
  moreDetails: 'More details',
  detailsAndSignUp: 'Details and sign-up',
  forEvent: (title: string): ReactNode => `for ${title}`,
  readMore: 'Read more',
  aboutEvent: (title: string): ReactNode => `about ${title}`,
};

const heure = (time: string): string => formatTime(time, 'fr');

const fr: typeof en = {
  day: (weekday, date) => `${weekday} ${date}`,
  days: (first, last) => `du ${first} au ${last}`,
  allDay: 'Toute la journée',
  hours: (start, end, zone) => `de ${heure(start)} à ${heure(end)} (${zone})`,
  hoursOverDays: (from, to) =>
    `du ${from.weekday} à ${heure(from.time)} (${from.zone}) au ${to.weekday} à ${heure(to.time)} (${to.zone})`,
  zones: {
    pacific: 'HP',
    mountain: 'HR',
    central: 'HC',
    eastern: 'HE',
    atlantic: 'HA',
    newfoundland: 'HT',
    utc: 'UTC',
  },
  timeIn: (city) => `heure ${/^[AEIOU]/.test(city) ? 'd’' : 'de '}${city}`,
  entry: (association, title) => `${association}\u00a0: ${title}`,
  sample: (title) => `${title} (exemple)`,
  cancelledEntry: (title) => `${title} (annulé)`,
  cancelled: 'Annulé',
  eventCancelled: 'Cet événement est annulé.',
  feedName: (association) => `${association}\u00a0: événements et réunions du conseil`,
  addToCalendar: 'Ajouter au calendrier',
  occasionOn: (title, date) => (
    <>
      {title}, {date}
    </>
  ),
  everyDate: 'Toutes les dates dans votre calendrier',
  subscribeOrCopy: (address) => (
    <>
      Abonnez-vous aux événements et aux réunions du conseil, ou donnez cette adresse à votre calendrier&nbsp;:{' '}
      {address}
    </>
  ),
  subscribe: 'S’abonner',
  toCalendar: 'au calendrier',
  noEvents: 'Aucun événement n’est prévu pour le moment. Revenez bientôt.',
  register: 'S’inscrire',
  fillInForm: 'Remplir le formulaire',
  moreDetails: 'Plus de détails',
  detailsAndSignUp: 'Détails et inscription',
  forEvent: (title) => <>pour {title}</>,
  readMore: 'En savoir plus',
  aboutEvent: (title) => <>sur {title}</>,
};

export const calendarWords = { en, fr };
