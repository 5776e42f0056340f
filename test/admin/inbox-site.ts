import assert from 'node:assert/strict';

const GOLF = `title: Golf day
fields:
  - { name: player, label: Player, type: name, required: true }
  - { name: player_email, label: Email, type: email, required: true }
  - { name: guest_email, label: Guest's email, type: email }
  - { name: lunch, label: Lunch, type: choice, choices: [Chicken, Fish], required: true }
  - { name: extras, label: Extras, type: choices, choices: [Cart, Clubs] }
  - { name: notes, label: Notes, type: paragraph }
capacity: 2
waitingList: true
prices: [{ label: Members, amount: 95 }]
paymentLink: https://example.org/pay
`;

/** An event with two places and a waiting list. */
export const INBOX_FILES = {
  'forms/golf.yaml': GOLF,
  'events/golf-day.md': '---\ntitle: Golf day\ndate: 2099-06-12\nform: golf\n---\n\nEighteen holes.\n',
};

/** Sends a form to the served site, as a visitor's browser does. */
export async function visitorSends(siteUrl, endpoint, values) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(siteUrl + endpoint, { method: 'POST', headers, body: JSON.stringify(values) });
  const answer = await response.json();
  assert.equal(answer.ok, true, answer.message);
  return answer;
}

export const golfer = (player, more = {}) => ({
  player,
  player_email: `${player.split(' ')[0].toLowerCase()}@example.com`,
  lunch: 'Fish',
  ...more,
});
