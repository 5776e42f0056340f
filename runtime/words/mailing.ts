// Mail to many, and the page that stops general messages.
const en = {
  asMember: (site: string) => `You get this message because your organization is a member of ${site}.`,
  toStop: 'To stop general messages to members:',
  asRegistrant: (title: string) => `You get this message because you signed up for “${title}”.`,
  changed: {
    subject: (title: string) => `Change of plans: ${title}`,
    text: 'The plans for this event have changed. It will now take place as follows:',
    calendar: 'Open the attached file to update your calendar.',
  },
  cancelled: {
    subject: (title: string) => `Event cancelled: ${title}`,
    text: 'We are sorry to say that this event is cancelled:',
    calendar: 'Open the attached file to mark it as cancelled in your calendar.',
  },
  reminder: {
    subject: (title: string) => `Reminder: ${title}`,
    text: 'This event is coming up:',
  },
  confirmed: 'Your place is confirmed. If you can no longer come:',
  waiting: 'You are still on the waiting list. To leave it:',
  stop: {
    question: (site: string) => `Stop getting general messages to ${site} members?`,
    goesTo: (address: string) => `They go to ${address}.`,
    stopped: (address: string) =>
      `General messages no longer go to ${address}. Invoices and notices about your own bookings still do.`,
  },
};

const fr: typeof en = {
  asMember: (site) => `Vous recevez ce message parce que votre organisation compte parmi nos membres (${site}).`,
  toStop: 'Pour ne plus recevoir les messages généraux aux membres :',
  asRegistrant: (title) => `Vous recevez ce message en raison de votre inscription à « ${title} ».`,
  changed: {
    subject: (title) => `Changement au programme : ${title}`,
    text: 'Cet événement a été modifié. Voici les nouveaux renseignements :',
    calendar: 'Ouvrez le fichier joint pour mettre votre calendrier à jour.',
  },
  cancelled: {
    subject: (title) => `Événement annulé : ${title}`,
    text: 'Nous avons le regret de vous annoncer que cet événement est annulé :',
    calendar: 'Ouvrez le fichier joint pour indiquer l’annulation dans votre calendrier.',
  },
  reminder: {
    subject: (title) => `Rappel : ${title}`,
    text: 'Cet événement approche :',
  },
  confirmed: 'Votre place est confirmée. Si vous ne pouvez plus y assister :',
  waiting: 'Vous êtes toujours sur la liste d’attente. Pour vous en retirer :',
  stop: {
    question: (site) => `Ne plus recevoir les messages généraux aux membres (${site})?`,
    goesTo: (address) => `Ils sont envoyés à ${address}.`,
    stopped: (address) =>
      `Les messages généraux ne sont plus envoyés à ${address}. Les factures et les avis sur vos propres réservations le sont toujours.`,
  },
};

export const mailingWords = { en, fr };
