// Invented submissions, spread evenly over the three years before `until`.
const THREE_YEARS = 3 * 365 * 24 * 3600_000;
const GUIDELINES = ['Lead', 'Mould Abatement', 'Vermiculite', 'Leak Testing', 'Hygiene Practices'];
const NAMES = ['Dana Example', 'Zoé Côté', 'Sam Sample', 'Priya Placeholder', 'Lee Specimen', 'Noor Stand-in'];

function recordOf(n, count) {
  const person = (n * 7919) % Math.ceil(count / 3);
  const [name, email, company] = [NAMES[person % NAMES.length], `person${person}@example.com`, `Firm ${person % 400}`];
  if (n % 10 === 0) {
    const message = `Question ${n}.\nWe are renovating a school built in 1962. Which of your members can survey it first?`;
    return ['contact', { from_name: name, email, message }];
  }
  if (n % 10 === 1) {
    return [
      'subscriptions',
      { from_name: name, company, from_email: email, page: '/', consent: 'I agree.', token: `t${n}` },
    ];
  }
  const Guideline = GUIDELINES[4 - Math.floor(Math.sqrt((n * 31) % 23))];
  return ['guidelines', { Name: name, Email: email, Company: company, Province: 'Ontario', Guideline }];
}

/** A tenth are messages, a tenth subscriptions, and the rest guideline requests. */
export async function addMany(store, count, until = Date.now()) {
  for (let start = 0; start < count; start += 1000) {
    const batch = Array.from({ length: Math.min(1000, count - start) }, (_, index) => {
      const n = start + index;
      const [kind, record] = recordOf(n, count);
      return store.add({ kind, id: `s${n}`, receivedAt: Math.round(until - THREE_YEARS * (1 - n / count)), record });
    });
    await Promise.all(batch);
  }
}
