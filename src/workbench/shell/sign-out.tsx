import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { request } from '../api/request.ts';
import { setToken, token } from '../api/token.ts';
import { graphql } from '../generated/gql.ts';
import { Dialog, Form } from '../ui/form.tsx';
import { count, listOf } from '../ui/wording.ts';
import { forgetAllUnsent, useAllUnsent, useUnsentCount } from './unsent.ts';

const SignOut = graphql(`mutation SignOut { signOut { __typename } }`);

/** This browser forgets the token even if the server cannot be told. */
export function signOut(): void {
  const secret = token.get();
  forgetAllUnsent();
  setToken(null);
  request(SignOut, {}, secret).catch(() => undefined);
}

/** Other people's texts are counted and not named, since a name may tell a secret. */
export function UnsavedWarning() {
  const unsaved = useUnsentCount();
  const own = useAllUnsent().map(([, { label }]) => `“${label}”`);
  if (unsaved === 0) return null;
  return (
    <p className="callout warn">
      Signing out deletes {count(unsaved, 'unsaved text')} from this browser.
      {own.length > 0 && ` You have not saved ${listOf(own)}.`}
    </p>
  );
}

export function SignOutButton() {
  const unsaved = useUnsentCount();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" className="icon" aria-label="Sign out" onClick={unsaved ? () => setAsking(true) : signOut}>
        <LogOut />
      </button>
      {asking && (
        <Dialog title="Sign out without saving?" onClose={close}>
          <Form submit="Delete and sign out" danger action={async () => signOut()} onCancel={close}>
            <UnsavedWarning />
          </Form>
        </Dialog>
      )}
    </>
  );
}
