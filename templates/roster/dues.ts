// What Renewals needs to know of the settings, and of each firm.
import { provinceName } from '../../runtime/shared/places/province-names.ts';
import type { Language } from '../../runtime/shared/text/language.ts';
import { taxesNamed } from '../collections/billing.ts';
import { type Contact, companyOf, type Member } from '../collections/members.ts';
import { languagesOf, type Settings } from '../collections/settings.ts';
import type { DuesRules } from '../kit/roster.ts';
import { categoryOf } from '../member-categories.ts';

export function duesRules(singles: Record<string, unknown>): DuesRules<Member> | undefined {
  const settings = singles.settings as Settings | undefined;
  if (!settings?.billing || settings.membership.dues.length === 0) return undefined;
  const { billing, membership } = settings;
  const hasFrench = languagesOf(settings).includes('fr');
  return {
    reminders: membership.reminders,
    priceOf({ group }) {
      const rate = membership.dues.find(({ category }) => category === group);
      return rate && { cents: rate.amount, taxes: taxesNamed(billing, rate.tax), isSample: rate.sample };
    },
    buyerOf(member, chosen) {
      const { address, city, province, postal = '' } = member.contacts[0] as Contact;
      const language: Language = hasFrench ? (chosen ?? (province === 'Quebec' ? 'fr' : 'en')) : 'en';
      const town = `${city}, ${provinceName(province, language)} ${postal}`.trim();
      return { name: companyOf(member), address: address ? [address, town] : [town], language };
    },
    categoryOf: (member, language) => categoryOf(member, language).label,
  };
}
