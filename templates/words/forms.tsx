// The forms' pages, and the specification's four forms, whose English is a public contract.
import type { ReactNode } from 'react';
import { formatDate } from '../../runtime/shared/text/dates.ts';
import { formatNumber } from '../../runtime/shared/text/language.ts';

const en = {
  labels: {
    name: 'Name',
    company: 'Company',
    email: 'Email',
    emailAddress: 'Email Address',
    message: 'Message',
    phone: 'Phone',
    province: 'Province',
    page: 'Page',
    guideline: 'Guideline',
  },
  otherProvince: 'Other',
  enter: {
    name: 'Enter your name.',
    company: 'Enter your company.',
    email: 'Enter your e-mail address.',
    message: 'Enter your message.',
    phone: 'Enter your phone number.',
    longerName: 'Enter your name, using at least 3 characters.',
    longerCompany: 'Enter your company, using at least 3 characters.',
    wholeEmail: 'Enter your e-mail address, such as name@example.com.',
  },
  contact: { title: 'Contact Us', button: 'Send message', thanks: 'Message successfully sent!' },
  subscriptions: { title: 'Newsletter', button: 'Subscribe', thanks: 'Thank you for subscribing!' },
  guidelines: { title: 'Guidelines', button: 'SUBMIT', thanks: 'Thank you for your request.' },
  ottawa: { title: 'Ottawa Chapter Event', button: 'Submit', thanks: 'Thank you for your submission.' },
  downloads: {
    what: 'the guideline',
    unknown: 'There is no guideline of that name. Choose it again on the Guidelines page.',
  },
  contactHeading: 'Send us a message',
  ottawaHeading: 'Sign up now for more information!',
  withdrawal: 'You can withdraw your consent at any time.',

  registration: { button: 'Register', thanks: 'Thank you for registering.' },
  other: { button: 'Send', thanks: 'Thank you. We have your answers.' },
  pageTitle: (title: string) => `Form: ${title}`,
  pageDescription: (title: string, association: string) => `${title}: a form of the ${association}.`,
  details: 'Your details',
  capacity: (places: number) => `Places are limited to ${formatNumber('en', places)}, one to an e-mail address.`,
  groupCapacity: (places: number) => `Places are limited to ${formatNumber('en', places)}.`,
  beforeTax: 'Prices are before tax.',
  lastDay: (day: string) => `The last day is ${formatDate(day, 'en')}.`,
  payment: (link: (text: string) => ReactNode) => (
    <>Once you have a place, {link('pay on the payment page')}. This site takes no payments.</>
  ),
  checkPlaces: 'See whether any places are left',
};

const fr: typeof en = {
  labels: {
    name: 'Nom',
    company: 'Entreprise',
    email: 'Courriel',
    emailAddress: 'Adresse courriel',
    message: 'Message',
    phone: 'Téléphone',
    province: 'Province',
    page: 'Page',
    guideline: 'Ligne directrice',
  },
  otherProvince: 'Autre',
  enter: {
    name: 'Entrez votre nom.',
    company: 'Entrez le nom de votre entreprise.',
    email: 'Entrez votre adresse courriel.',
    message: 'Entrez votre message.',
    phone: 'Entrez votre numéro de téléphone.',
    longerName: 'Entrez votre nom, en 3 caractères ou plus.',
    longerCompany: 'Entrez le nom de votre entreprise, en 3 caractères ou plus.',
    wholeEmail: 'Entrez votre adresse courriel, comme nom@example.com.',
  },
  contact: { title: 'Nous joindre', button: 'Envoyer le message', thanks: 'Votre message a bien été envoyé!' },
  subscriptions: { title: 'Infolettre', button: 'M’abonner', thanks: 'Merci de votre abonnement!' },
  guidelines: { title: 'Lignes directrices', button: 'ENVOYER', thanks: 'Merci de votre demande.' },
  ottawa: { title: 'Événement de la section d’Ottawa', button: 'Envoyer', thanks: 'Merci de votre inscription.' },
  downloads: {
    what: 'la ligne directrice',
    unknown: 'Aucune ligne directrice ne porte ce nom. Choisissez-la de nouveau sur la page Lignes directrices.',
  },
  contactHeading: 'Écrivez-nous',
  ottawaHeading: 'Inscrivez-vous pour en savoir plus!',
  withdrawal: 'Vous pouvez retirer votre consentement en tout temps.',

  registration: { button: 'M’inscrire', thanks: 'Merci de votre inscription.' },
  other: { button: 'Envoyer', thanks: 'Merci. Nous avons reçu vos réponses.' },
  pageTitle: (title) => `Formulaire : ${title}`,
  pageDescription: (title, association) => `${title} : un formulaire de l’association ${association}.`,
  details: 'Vos renseignements',
  capacity: (places) =>
    `Le nombre de places est limité à ${formatNumber('fr', places)}, à raison d’une par adresse courriel.`,
  groupCapacity: (places) => `Le nombre de places est limité à ${formatNumber('fr', places)}.`,
  beforeTax: 'Les taxes sont en sus.',
  lastDay: (day) => `La date limite est le ${formatDate(day, 'fr')}.`,
  payment: (link) => (
    <>Une fois votre place confirmée, {link('payez sur la page de paiement')}. Ce site ne reçoit aucun paiement.</>
  ),
  checkPlaces: 'Voir s’il reste des places',
};

export const formPageWords = { en, fr };
