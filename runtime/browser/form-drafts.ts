// Keeps what is typed into a form for as long as the tab is open, so that a reload or Back loses nothing. It is here
// and not in the island, because it matters most when the island fails to load.
import { draftKey, postedKey } from '../shared/forms/draft.ts';

const CONTROLS = ':is(input, select, textarea):not([type=hidden], [type=file], [type=submit], [hidden] > *)';

/** Boxes that share a name are told apart by their values. */
function slotOf({ name, type, value }: HTMLInputElement): string {
  return type === 'checkbox' ? `${name}=${value}` : name;
}

function answerOf({ type, checked, value }: HTMLInputElement): string {
  return type === 'checkbox' && !checked ? '' : value;
}

function keepDraft(form: HTMLElement): void {
  const name = form.getAttribute('data-form') ?? '';
  const key = draftKey(name);
  // A booking gains and loses fields.
  const present = (): HTMLInputElement[] => [...form.querySelectorAll<HTMLInputElement>(CONTROLS)];
  const controls = present();
  const save = (): void =>
    sessionStorage.setItem(key, JSON.stringify(present().map((control) => [slotOf(control), answerOf(control)])));

  // Whatever is there already is newer: typed before this script came, or sent back by the server.
  const isBlank = !controls.some(answerOf);
  const draft = new Map<string, string>(JSON.parse(sessionStorage.getItem(key) ?? '[]'));
  for (const control of isBlank ? controls : []) {
    const kept = draft.get(slotOf(control)) ?? '';
    if (control.type === 'checkbox') control.checked = kept !== '';
    else control.value = kept;
  }
  const restored = controls.map((control) => slotOf(control) + answerOf(control));
  if (!isBlank) save();
  else if ([...draft].some(([slot, answer]) => answer && !restored.includes(slot + answer))) {
    void import('./reworded-draft.ts').then(({ restoreReworded }) => restoreReworded(form, present, draft));
  }
  form.addEventListener('input', save);
  addEventListener('submit', ({ target, defaultPrevented }) => {
    if (target === form && !defaultPrevented) sessionStorage.setItem(postedKey(name), '1');
  });
}

export function startFormDrafts(): void {
  try {
    // The server's own thank-you page names the form that was sent.
    const sent = document.querySelector<HTMLElement>('[data-sent]')?.dataset.sent ?? '';
    for (const key of [draftKey, postedKey]) sessionStorage.removeItem(key(sent));
    document.querySelectorAll<HTMLElement>('[data-form]').forEach(keepDraft);
  } catch {
    // A browser that blocks cookies refuses storage too. The forms work without drafts.
  }
}
