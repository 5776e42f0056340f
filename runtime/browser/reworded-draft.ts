// Loaded only for a draft that was typed under other questions, or for more people than the page starts with.

import type { Values } from '../shared/forms/form.ts';
import { ATTENDEES } from '../shared/forms/party.ts';
import { carryOver, type Slot } from '../shared/forms/reworded.ts';
import { rewordedWords } from '../words/form-reworded.ts';
import { pageWords } from './language.ts';

function slotsOf(controls: HTMLInputElement[]): Slot[] {
  return [...new Map(controls.map((control) => [control.name, control])).values()].map((control) => {
    const { name, type } = control;
    const group = controls.filter((other) => other.name === name);
    const choices = [...control.querySelectorAll('option'), ...(type === 'checkbox' ? group : [])];
    if (type === 'checkbox') return { name, type: control.closest('fieldset') ? 'choices' : type, choices };
    return { name, type: type === 'date' ? type : choices.length > 0 ? 'choice' : 'text', choices };
  });
}

function element(tag: string, textContent: string, className = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent, className });
}

function nextChange(node: Element, watched: MutationObserverInit): Promise<void> {
  return new Promise((resolve) =>
    new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(node, watched),
  );
}

/** Starts a booking's island, and adds as many people as the draft has. False when it has only one. */
async function addPeople(form: HTMLElement, draft: Map<string, string>): Promise<boolean> {
  const island = form.closest<HTMLElement>('[data-island=booking]');
  const indexes = [...draft].map(([slot, answer]) =>
    answer && slot.startsWith(`${ATTENDEES}.`) ? slot.split('.')[1] : 0,
  );
  const more = Math.max(...indexes.map(Number));
  if (!island || more === 0) return false;
  island.dispatchEvent(new Event('pointerdown'));
  if (!island.hasAttribute('data-ready')) await nextChange(island, { attributeFilter: ['data-ready'] });
  form.toggleAttribute('data-restoring');
  for (let added = 0; added < more && form.querySelector('.party-add'); added++) {
    const drawn = nextChange(form, { childList: true, subtree: true });
    form.querySelector<HTMLElement>('.party-add')?.click();
    await drawn;
  }
  form.toggleAttribute('data-restoring');
  return true;
}

export async function restoreReworded(
  form: HTMLElement,
  present: () => HTMLInputElement[],
  draft: Map<string, string>,
): Promise<void> {
  const hasPeople = await addPeople(form, draft);
  const controls = present();
  const typed: Values = {};
  for (const [slot, answer] of draft) {
    const [name = '', box] = slot.split('=');
    if (answer || box === undefined) typed[name] = typed[name] ? `${typed[name]}\n${answer}` : answer;
  }
  const { values, unplaced } = carryOver(typed, slotsOf(controls));
  for (const control of controls) {
    const value = values[control.name] ?? '';
    if (control.type === 'checkbox') control.checked ||= value.split('\n').includes(control.value);
    else control.value ||= value;
  }
  if (hasPeople) form.dispatchEvent(new Event('input'));
  if (hasPeople && unplaced.length === 0) return;
  const words = pageWords(rewordedWords);
  const notice = element('div', '', 'notice notice-warning form-reworded');
  notice.setAttribute('role', 'status');
  notice.append(element('p', unplaced.length > 0 ? `${words.reworded} ${words.unplaced}` : words.reworded));
  if (unplaced.length > 0) notice.append(element('p', unplaced.join('\n\n'), 'form-unplaced'));
  (form.closest('[data-island]') ?? form).before(notice);
}
