import { type ReactElement, type ReactNode, useState } from 'react';
import type { MessageText } from '../../api/mailings.ts';
import { matches, SearchBox } from '../ui/Field.tsx';
import { Rows } from '../ui/Rows.tsx';
import type { Back } from '../ui/Screen.tsx';
import './mailings.css';

export const TO_MAILINGS: Back = { to: '/messages', label: 'Messages' };
export const WRITE_PATH = '/messages/new';

const PAGE = 20;

export function mailingPath(id: string): string {
  return `/messages/sent/${id}`;
}

/** English, then any French. */
export function Messages({ messages }: { messages: MessageText[] }): ReactNode {
  return messages.map(({ subject, text }, index) => {
    const lang = index === 0 ? 'en-CA' : 'fr-CA';
    return (
      <div key={lang} className="card mailing-text" lang={lang}>
        <strong>{subject}</strong>
        <p>{text}</p>
      </div>
    );
  });
}

interface PeopleListProps<Person> {
  people: Person[];
  /** A `Row` with its key. */
  children: (person: Person, index: number) => ReactNode;
}

/** A list that may hold thousands: a few at a time, with a search. */
export function PeopleList<Person extends { to: string; name?: string }>(props: PeopleListProps<Person>): ReactElement {
  const [typed, setTyped] = useState('');
  const found = props.people.filter(({ name = '', to }) => matches(`${name} ${to}`, typed));
  return (
    <div className="stack mailing-people">
      {props.people.length > PAGE && <SearchBox label="Find in this list" value={typed} onChange={setTyped} />}
      <Rows first={PAGE} empty="Nobody.">
        {found.map(props.children)}
      </Rows>
    </div>
  );
}
