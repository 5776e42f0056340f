// How long submissions are kept.
import { counted } from '../../runtime/shared/text/language.ts';
import type { RichNode } from '../kit/assets.ts';

const en = {
  heading: 'How long we keep it',
  allKept: 'What you send through a form is kept until the office erases it.',
  kinds: {
    contact: 'A message',
    newsletter: 'A newsletter subscription',
    guidelines: 'A guideline request',
    registrations: 'A registration',
    otherForms: 'Any other form',
  },
  kept: (kind: RichNode) => [kind, ' is kept until the office erases it.'],
  erased: (kind: RichNode, period: string) => [kind, ` is erased ${period} after you send it.`],
  subscriptionErased: (kind: RichNode, period: string) => [
    kind,
    ` is erased ${period} after you unsubscribe. Until then it is our record of your consent.`,
  ],
  registrationErased: (kind: RichNode, period: string) => [
    kind,
    ` is erased ${period} after you send it. A place that you still hold is kept until its event is over or, if it has no date, until its form leaves the site.`,
  ],
  years: (count: number) => counted('en', count, 'year', 'years'),
  months: (count: number) => counted('en', count, 'month', 'months'),
  invoices:
    'Invoices, credit notes and receipts are our accounts. We keep them, with the buyer’s name and address, even once the rest is erased.',
  limit: 'This covers what the site stores, and not copies in the office’s e-mail, downloads or backups.',
};

const fr: typeof en = {
  heading: 'Durée de conservation',
  allKept: 'Ce que vous envoyez par un formulaire est conservé jusqu’à ce que le bureau l’efface.',
  kinds: {
    contact: 'Message',
    newsletter: 'Abonnement à l’infolettre',
    guidelines: 'Demande de ligne directrice',
    registrations: 'Inscription',
    otherForms: 'Tout autre formulaire',
  },
  kept: (kind) => [kind, '\u00a0: conservation jusqu’à l’effacement par le bureau.'],
  erased: (kind, period) => [kind, `\u00a0: effacement ${period} après l’envoi.`],
  subscriptionErased: (kind, period) => [
    kind,
    `\u00a0: effacement ${period} après votre désabonnement. D’ici là, il nous sert de preuve de votre consentement.`,
  ],
  registrationErased: (kind, period) => [
    kind,
    `\u00a0: effacement ${period} après l’envoi. Une place que vous détenez encore est conservée jusqu’à la fin de l’événement ou, s’il n’a pas de date, jusqu’au retrait de son formulaire.`,
  ],
  years: (count) => counted('fr', count, 'an', 'ans'),
  months: (count) => counted('fr', count, 'mois', 'mois'),
  invoices:
    'Les factures, les notes de crédit et les reçus font partie de notre comptabilité. Nous les conservons, avec le nom et l’adresse de l’acheteur, même après l’effacement du reste.',
  limit:
    'Ces durées visent ce que le site conserve, et non les copies dans les courriels, les téléchargements ou les sauvegardes du bureau.',
};

export const privacyWords = { en, fr };
