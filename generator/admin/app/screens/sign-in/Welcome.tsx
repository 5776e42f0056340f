import { type ReactElement, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { Session } from '../../../api/people.ts';
import { call, refresh } from '../../client/call.ts';
import { Brand } from '../../frame/Brand.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { ScreenTitle } from '../../ui/Screen.tsx';
import { submitting, useAction } from '../../ui/use-action.ts';
import './Welcome.css';

function FirstAccount(): ReactElement {
  const token = useLocationProperty(() => location.hash.slice(1));
  const [name, setName] = useState('');
  const [email, setEmail] = useState('');
  const create = useAction(async () => {
    await call('POST /api/setup', { token, name, email });
    await refresh();
  });

  if (!token) {
    return (
      <p>
        Nobody has an account yet. Open the address with <code>/setup</code> in it, which was printed in the terminal
        when the admin started.
      </p>
    );
  }
  return (
    <form className="stack" onSubmit={submitting(create.run)}>
      <p className="muted">You will be its owner, and can invite the others afterwards.</p>
      <TextField
        label="Your name"
        help="The history shows it beside your changes."
        autoComplete="name"
        required
        value={name}
        onChange={setName}
      />
      <TextField label="E-mail address" type="email" autoComplete="email" required value={email} onChange={setEmail} />
      <Failure error={create.error} />
      <Button type="submit" tone="primary" isPending={create.isPending}>
        Create the account
      </Button>
    </form>
  );
}

interface SignInProps {
  session: Session;
  email?: string;
}

function SignIn({ session, ...given }: SignInProps): ReactElement {
  const [email, setEmail] = useState(given.email ?? '');
  const [code, setCode] = useState('');
  const [codesSent, setCodesSent] = useState(0);
  const [hasCode, setHasCode] = useState(false);

  const send = useAction(async () => {
    await call('POST /api/session/code', { email });
    setCodesSent(codesSent + 1);
    setCode('');
    setHasCode(true);
  });
  const signIn = useAction(async () => {
    await call('POST /api/session', { email, code });
    await refresh();
  });

  return (
    <form className="stack" onSubmit={submitting(hasCode ? signIn.run : send.run)}>
      <TextField
        label="E-mail address"
        help={!hasCode && 'You sign in with a code that is sent to you. There is no password.'}
        type="email"
        autoComplete="email"
        required
        value={email}
        onChange={setEmail}
      />
      {codesSent > 0 && (
        <Notice key={codesSent}>
          {session.sendsMail
            ? 'If that address has an account, a code has been sent to it. Use the latest one, and check your junk mail too.'
            : 'This site sends no e-mail yet, so the code is in the terminal where the admin runs. An owner can also give you one.'}
        </Notice>
      )}
      {hasCode && (
        <TextField
          label="Sign-in code"
          className="input code"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          autoComplete="one-time-code"
          autoFocus={codesSent > 0}
          required
          value={code}
          onChange={setCode}
        />
      )}
      <Failure error={send.error ?? signIn.error} />
      <Button type="submit" tone="primary" isPending={hasCode ? signIn.isPending : send.isPending}>
        {hasCode ? 'Sign in' : 'Get a code'}
      </Button>
      <Button tone="quiet" onPress={() => (hasCode ? send.run() : setHasCode(true))}>
        {hasCode ? 'Get a new code' : 'I already have a code'}
      </Button>
    </form>
  );
}

/** All that somebody who is not signed in can see. */
export function Welcome(props: SignInProps): ReactElement {
  const { needsSetup } = props.session;
  return (
    <main className="welcome stack">
      <Brand />
      <div className="card stack">
        <ScreenTitle>{needsSetup ? 'Create the first account' : 'Sign in'}</ScreenTitle>
        {needsSetup ? <FirstAccount /> : <SignIn {...props} />}
      </div>
    </main>
  );
}

export function SignInAgain(props: SignInProps): ReactElement {
  return (
    <Dialog title="Sign in again">
      <p>You were signed out. What you typed is still here.</p>
      <SignIn {...props} />
    </Dialog>
  );
}
