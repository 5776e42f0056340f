import { type ReactElement, useEffect, useState } from 'react';
import type { Person, Session } from '../api/people.ts';
import { useQuery } from './client/call.ts';
import { resumeWork } from './editor/work/Autosave.ts';
import { AdminContext } from './frame/context.ts';
import { Frame } from './layout/Frame.tsx';
import { SCREENS } from './screens/index.ts';
import { SignInAgain, Welcome } from './screens/sign-in/Welcome.tsx';
import { Loaded } from './ui/Notice.tsx';
import { Toasts } from './ui/toasts.tsx';

function SignedIn({ person, session }: { person: Person; session: Session }): ReactElement {
  const isSignedIn = session.person?.id === person.id;
  return (
    <Loaded query={useQuery('GET /api/catalogue', {})}>
      {(catalogue) => (
        <AdminContext value={{ ...catalogue, person, isSignedIn, sendsMail: session.sendsMail }}>
          <Frame screens={SCREENS} />
          <Toasts />
        </AdminContext>
      )}
    </Loaded>
  );
}

/** When a session ends, the screen stays as it is behind a sign-in dialog, so that nothing typed is lost. */
export function App(): ReactElement {
  const query = useQuery('GET /api/session', {});
  const current = query.data?.person;
  const [person, setPerson] = useState<Person>();
  const isSomeoneElse = current && person && current.id !== person.id;
  if (current && current !== person && !isSomeoneElse) setPerson(current);

  useEffect(() => {
    if (isSomeoneElse) location.assign('/');
  }, [isSomeoneElse]);

  useEffect(() => resumeWork(current?.id), [current?.id]);

  return (
    <Loaded query={query}>
      {(session) =>
        person ? (
          <>
            <SignedIn person={person} session={session} />
            {!session.person && <SignInAgain session={session} email={person.email} />}
          </>
        ) : (
          <Welcome session={session} />
        )
      }
    </Loaded>
  );
}
