// What was asked, as a record keeps it, so that changing or deleting a form cannot hide what its sender saw.
import { type Choice, controlOf } from './field-types.ts';
import type { FieldType, Form, FormField, Values } from './form.ts';

export interface Question {
  /** Its name in the record. */
  name: string;
  label: string;
  type: FieldType;
  choices?: readonly Choice[] | undefined;
}

export interface Asked {
  title: string;
  questions: Question[];
}

export function questionOf({ name, storedAs = name, label, type, choices }: FormField): Question {
  return { name: storedAs, label, type, ...(choices && { choices }) };
}

/** A ticket is not among them: it belongs to the booking, where it can change. */
export function askedBy({ title, fields }: Form): Asked {
  return { title, questions: fields.filter(({ type }) => type !== 'ticket').map(questionOf) };
}

/** The sender's name or address as it was typed, or nothing when the form did not ask. */
export function answerOfType({ questions }: Asked, record: Values, type: 'name' | 'email'): string {
  const question = questions.find((asked) => asked.type === type);
  return (question && record[question.name]) ?? '';
}

/** In quotes where it would otherwise read as two. */
function listed(choice: string): string {
  return /^"|;/.test(choice) ? `"${choice.replaceAll('"', '""')}"` : choice;
}

/** An answer on one line of a message or in one cell. */
export function answerText({ name, type, choices }: Question, record: Values): string {
  const answer = record[name] ?? '';
  const labelOf = (value: string): string => choices?.find((choice) => choice.value === value)?.label ?? value;
  return controlOf({ type }) === 'ticks' ? answer.split('\n').map(labelOf).map(listed).join('; ') : labelOf(answer);
}
