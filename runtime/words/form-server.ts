// The form server's refusals and pages. No browser loads these.
import type { Form } from '../shared/forms/form.ts';
import { formatDate } from '../shared/text/dates.ts';
import { type Language, wordsIn } from '../shared/text/language.ts';

const en = {
  refusals: {
    tooLarge: (kilobytes: number) =>
      `That is more than the ${kilobytes} kB that this form may send. Go back and shorten the text.`,
    cutShort: 'The request could not be read. Send it whole and uncompressed.',
    notUtf8: 'The request could not be read. Encode it as UTF-8.',
    notObject: 'The request could not be read. Send a JSON object, or application/x-www-form-urlencoded.',
    unaskedFile: (name: string) => `The form has no question for “${name}”. Each file question takes one file.`,
    noRoomToday:
      'The site has taken all the files that it can for today, so nothing was saved. It takes more tomorrow.',
    notPost: 'This address takes a POST.',
    unknownForm: 'This form is no longer on the site, so nothing was saved.',
    honeypot: 'A hidden field was filled in, as spam programs do. Turn off any form filler.',
    changed: 'The questions have changed since you opened this page, so please check your answers and send them again.',
    repriced:
      'The prices or questions have changed since you opened this page, so nothing was booked. Please check the total and send it again.',
    notAttendees: 'The attendees must be a list, with an object of answers for each person.',
    noAttendees: 'A booking needs at least one person.',
    manyAttendees: (most: number) => `One booking takes at most ${most === 1 ? 'one person' : `${most} people`}.`,
    fewPlaces: (room: number) =>
      `There is room for only ${room === 1 ? 'one person' : `${room} people`}, so nothing was booked. Remove somebody and send it again.`,
    badId: 'The id must be a UUID, or up to 64 letters, digits and hyphens.',
    usedId: 'That id belongs to a different submission. Send this one with a new id.',
    cancelledId: 'That sign-up has been cancelled. A new one can be sent.',
    busyNetwork: 'Too many forms have come from your network. Please wait ten minutes.',
    busySite: 'The site is getting too many forms just now. Please wait ten minutes.',
    manySignUps: (limit: number) =>
      `Your network has sent ${limit} sign-ups for this, which is the most for one day. The office can add more people.`,
    full: 'This is full: every place is taken. If you have signed up already, that still stands.',
  },

  open: 'There are places left.',
  waiting: 'This is full, but you can join the waiting list. If a place opens, it goes to the first in line.',
  uncounted: 'We cannot tell just now. Sending the form will say whether you have a place.',
  closed: {
    over: 'This event is over, so registration is closed.',
    scheduled: 'Registration has not opened yet, as the event is still to be announced.',
    draft: 'Registration is not open, as the event is not on the site at present.',
    expired: 'Registration is closed, as the event is no longer on the site.',
    deleted: 'Registration is closed, as the event has been taken off the site.',
    cancelled: 'Registration is closed, as the event is cancelled.',
  },
  registrationClosedOn: (day: string) => `Registration closed on ${formatDate(day, 'en')}.`,
  formClosedOn: (day: string) => `This form closed on ${formatDate(day, 'en')}.`,

  form: 'Form',
  notSent: 'Not sent',
  home: 'Go to the home page',
  back: 'Go back to the page',

  unknownLink: {
    heading: 'This link is not recognized',
    text: 'Part of it may be missing, or your details may have been erased already.',
  },
  tryLinkAgain: 'Please try the link again in a few minutes.',
  unsubscribe: {
    title: 'Unsubscribe',
    notDone: 'You are not unsubscribed yet',
    question: (site: string) => `Stop getting the ${site} newsletter?`,
    goesTo: (address: string) => `It goes to ${address}.`,
    button: 'Unsubscribe',
    done: 'You are unsubscribed.',
    doneAlready: 'You are unsubscribed already.',
    stopped: (address: string) => `The newsletter no longer goes to ${address}.`,
  },
  cancel: {
    title: 'Cancel a registration',
    notDone: 'Your registration is not cancelled yet',
    waiting: {
      question: 'Leave the waiting list?',
      standing: (address: string, event: string) => `${address} is on the waiting list for ${event}.`,
      button: 'Leave the waiting list',
    },
    confirmed: {
      question: 'Give up your place?',
      standing: (address: string, event: string) =>
        `${address} has a place at ${event}. Once you cancel, it may go to someone else.`,
      button: 'Cancel my registration',
    },
    refund: 'Ask the office about your payment.',
    done: 'Your registration is cancelled.',
    doneAlready: 'Your registration is cancelled already.',
    stopped: (address: string, event: string) => `${address} is no longer signed up for ${event}.`,
  },
};

const fr: typeof en = {
  refusals: {
    tooLarge: (kilobytes) =>
      `Cet envoi dépasse les ${kilobytes} ko permis pour ce formulaire. Revenez en arrière et raccourcissez le texte.`,
    cutShort: 'La requête est illisible. Envoyez-la en entier et sans compression.',
    notUtf8: 'La requête est illisible. Encodez-la en UTF-8.',
    notObject: 'La requête est illisible. Envoyez un objet JSON, ou du application/x-www-form-urlencoded.',
    unaskedFile: (name) =>
      `Aucune question du formulaire n’attend « ${name} ». Chaque question accepte un seul fichier.`,
    noRoomToday:
      'Le site a reçu tous les fichiers qu’il peut accepter aujourd’hui. Rien n’a donc été enregistré. Il en acceptera de nouveau demain.',
    notPost: 'Cette adresse attend une requête POST.',
    unknownForm: 'Ce formulaire n’est plus sur le site. Rien n’a donc été enregistré.',
    honeypot:
      'Un champ masqué a été rempli, comme le font les robots de pourriel. Désactivez tout outil de remplissage automatique.',
    changed:
      'Les questions ont changé depuis que vous avez ouvert cette page. Veuillez vérifier vos réponses et les envoyer de nouveau.',
    repriced:
      'Les prix ou les questions ont changé depuis que vous avez ouvert cette page. Rien n’a donc été réservé. Veuillez vérifier le total et envoyer le formulaire de nouveau.',
    notAttendees: 'Le champ « attendees » doit être une liste, avec un objet de réponses par personne.',
    noAttendees: 'Une réservation doit compter au moins une personne.',
    manyAttendees: (most) => `Une réservation compte au plus ${most === 1 ? 'une personne' : `${most} personnes`}.`,
    fewPlaces: (room) =>
      `Il n’y a de la place que pour ${room === 1 ? 'une personne' : `${room} personnes`}. Rien n’a donc été réservé. Retirez quelqu’un et envoyez le formulaire de nouveau.`,
    badId: 'L’identifiant doit être un UUID, ou compter au plus 64 lettres, chiffres et traits d’union.',
    usedId: 'Cet identifiant appartient à un autre envoi. Envoyez celui-ci avec un nouvel identifiant.',
    cancelledId: 'Cette inscription a été annulée. Vous pouvez en envoyer une nouvelle.',
    busyNetwork: 'Trop de formulaires ont été envoyés depuis votre réseau. Veuillez patienter dix minutes.',
    busySite: 'Le site reçoit trop de formulaires en ce moment. Veuillez patienter dix minutes.',
    manySignUps: (limit) =>
      `Votre réseau a envoyé ${limit} inscriptions à cette activité, soit le maximum pour une journée. Le bureau peut ajouter d’autres personnes.`,
    full: 'C’est complet : toutes les places sont prises. Si vous avez déjà une inscription, elle demeure valide.',
  },

  open: 'Il reste des places.',
  waiting:
    'C’est complet, mais vous pouvez vous inscrire à la liste d’attente. Si une place se libère, elle ira à la première personne sur la liste.',
  uncounted:
    'Nous ne pouvons pas le savoir pour l’instant. En envoyant le formulaire, vous saurez si vous avez une place.',
  closed: {
    over: 'Cet événement est passé. Les inscriptions sont donc terminées.',
    scheduled: 'Les inscriptions ne sont pas encore ouvertes, car l’événement n’a pas encore été annoncé.',
    draft: 'Les inscriptions ne sont pas ouvertes, car l’événement ne figure pas sur le site pour le moment.',
    expired: 'Les inscriptions sont terminées, car l’événement ne figure plus sur le site.',
    deleted: 'Les inscriptions sont terminées, car l’événement a été retiré du site.',
    cancelled: 'Les inscriptions sont terminées, car l’événement est annulé.',
  },
  registrationClosedOn: (day) => `Les inscriptions ont pris fin le ${formatDate(day, 'fr')}.`,
  formClosedOn: (day) => `Ce formulaire est fermé depuis le ${formatDate(day, 'fr')}.`,

  form: 'Formulaire',
  notSent: 'Échec de l’envoi',
  home: 'Aller à la page d’accueil',
  back: 'Revenir à la page',

  unknownLink: {
    heading: 'Ce lien n’est pas reconnu',
    text: 'Il est peut-être incomplet, ou vos renseignements ont peut-être déjà été effacés.',
  },
  tryLinkAgain: 'Veuillez réessayer le lien dans quelques minutes.',
  unsubscribe: {
    title: 'Désabonnement',
    notDone: 'Votre désabonnement n’est pas encore fait',
    question: (site) => `Ne plus recevoir l’infolettre ${site}?`,
    goesTo: (address) => `Elle est envoyée à ${address}.`,
    button: 'Me désabonner',
    done: 'Votre désabonnement est confirmé.',
    doneAlready: 'Votre désabonnement est déjà fait.',
    stopped: (address) => `L’infolettre n’est plus envoyée à ${address}.`,
  },
  cancel: {
    title: 'Annuler une inscription',
    notDone: 'Votre inscription n’est pas encore annulée',
    waiting: {
      question: 'Quitter la liste d’attente?',
      standing: (address, event) => `${address} est sur la liste d’attente pour « ${event} ».`,
      button: 'Quitter la liste d’attente',
    },
    confirmed: {
      question: 'Céder votre place?',
      standing: (address, event) =>
        `${address} a une place pour « ${event} ». Si vous annulez, elle pourrait aller à une autre personne.`,
      button: 'Annuler mon inscription',
    },
    refund: 'Communiquez avec le bureau au sujet de votre paiement.',
    done: 'Votre inscription est annulée.',
    doneAlready: 'Votre inscription est déjà annulée.',
    stopped: (address, event) => `${address} n’a plus d’inscription pour « ${event} ».`,
  },
};

/** Why a form is closed, in the same words on its page and in a refusal. */
export function closedNotice(language: Language, { closes = '', closesAs, absentEvent, registration }: Form): string {
  const words = wordsIn(language, formServerWords);
  const why = absentEvent?.why ?? closesAs;
  return why ? words.closed[why] : (registration ? words.registrationClosedOn : words.formClosedOn)(closes);
}

export const formServerWords = { en, fr };
