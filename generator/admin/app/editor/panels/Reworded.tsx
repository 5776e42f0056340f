// Only its author knows whether a question in other words is still the one that people answered.
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ATTENDEES } from '../../../../../runtime/shared/forms/party.ts';
import type { Value, Values } from '../../../../../templates/kit/description.ts';
import { TICKET_QUESTION } from '../../../api/inbox.ts';
import { call } from '../../client/call.ts';
import { useEditor } from '../../fields/form/context.ts';
import { asList, asText, asValues, type Path } from '../../fields/form/values.ts';
import { Confirm } from '../../ui/Dialog.tsx';
import { Segments } from '../../ui/Field.tsx';

interface Rewording {
  /** Of the item's key. */
  path: Path;
  question: string;
  choice?: string | undefined;
  was: string;
  is: string;
}

const MEANINGS = [
  { value: 'same', label: 'The same, in new words' },
  { value: 'new', label: 'A new one' },
];

const idOf = ({ question, choice, is }: Rewording): string => JSON.stringify([question, choice, is]);

/** Of a form's questions and their choices, or of the choices of the one `question`. */
function rewordings(before: Value | undefined, after: Value | undefined, path: Path, question?: string): Rewording[] {
  const field = question ? 'value' : 'name';
  return asList(after)
    .map(asValues)
    .flatMap((item, index) => {
      const key = asText(item[field]);
      const old = asList(before)
        .map(asValues)
        .find((each) => each[field] === key);
      if (!old) return [];
      const [was, is] = [asText(old.label), asText(item.label).trim()];
      const name = question ?? (path[0] === ATTENDEES ? `${ATTENDEES}.${key}` : key);
      const own = { path: [...path, index, field], question: name, choice: question && key, was, is };
      return [
        ...(is && is !== was ? [own] : []),
        ...rewordings(old.choices, item.choices, [...path, index, 'choices'], name),
      ];
    });
}

function rewordedIn(before: Values, after: Values): Rewording[] {
  return [
    ...rewordings(before.fields, after.fields, ['fields']),
    ...rewordings(asValues(before.attendees).fields, asValues(after.attendees).fields, [ATTENDEES, 'fields']),
    ...rewordings(before.prices, after.prices, ['prices'], TICKET_QUESTION),
  ];
}

export function Reworded(): ReactNode {
  const { record, slug, values, isText, hold, setValue } = useEditor();
  const [asking, setAsking] = useState<{ all: Rewording[]; resolve: () => void; reject: (why: Error) => void }>();
  const [meanings, setMeanings] = useState<Record<string, string>>({});
  const settled = useRef(new Set<string>());

  useEffect(() => {
    async function finish(): Promise<void> {
      const found = rewordedIn(record.published?.values ?? {}, values).filter(
        (each) => !settled.current.has(idOf(each)),
      );
      if (isText || found.length === 0) return;
      // With the inbox out of reach, any of them may have answers.
      const answers = await call('GET /api/inbox/answers', { kind: slug }).catch(() => undefined);
      const all = found.filter(
        ({ question, choice }) =>
          answers?.some((given) => given.question === question && (!choice || given.choices.includes(choice))) ?? true,
      );
      if (all.length > 0) await new Promise<void>((resolve, reject) => setAsking({ all, resolve, reject }));
    }
    return hold({ finish, unfinished: () => [], subscribe: () => () => {}, clear() {} });
  }, [record, slug, values, isText, hold]);

  if (!asking) return null;
  const publish = (): void => {
    for (const each of asking.all) {
      settled.current.add(idOf(each));
      if (meanings[idOf(each)] === 'new') setValue(each.path, undefined);
    }
    asking.resolve();
  };
  const close = (): void => {
    asking.reject(new Error('Publish again when the wording is settled.'));
    setAsking(undefined);
  };
  return (
    <Confirm title="People have answered this already" action="Publish" onConfirm={publish} onClose={close}>
      <p>If it is the same one, their answers are listed under the new words. If it is new, theirs are kept apart.</p>
      {asking.all.map((each) => (
        <div key={idOf(each)} className="field">
          <p className="field-label">
            The {each.question === TICKET_QUESTION ? 'ticket' : each.choice ? 'choice' : 'question'} “{each.was}” is now
            “{each.is}”
          </p>
          <Segments
            label={each.is}
            choices={MEANINGS}
            value={meanings[idOf(each)] ?? 'same'}
            onChange={(meaning) => setMeanings({ ...meanings, [idOf(each)]: meaning })}
          />
        </div>
      ))}
    </Confirm>
  );
}
