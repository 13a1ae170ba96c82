import { perform, request } from '../api/request.ts';
import { setToken, token } from '../api/token.ts';
import { graphql } from '../generated/gql.ts';
import type { InviteeQuery } from '../generated/graphql.ts';
import { Field, Form, textOf } from '../ui/form.tsx';
import { inWords } from '../ui/wording.ts';
import mark from './mark.svg';
import { signOut, UnsavedWarning } from './sign-out.tsx';

const Redeem = graphql(`
  mutation SignIn($code: String!) {
    result: signIn(code: $code) { __typename ... on IssuedToken { secret } ...Problem }
  }
`);
const TryToken = graphql(`query TryToken { viewer { name } }`);
const Invitee = graphql(`
  query Invitee($code: String!) { viewer { name role } invitee(code: $code) { name role } }
`);

type Person = NonNullable<InviteeQuery['viewer']>;

/** A link that was opened by somebody who is signed in, and is still unused. */
export interface Offer {
  code: string;
  viewer: Person;
  invitee: Person;
}

/** Signs in with the code. The sign-in that it replaces is ended, since nobody has its secret any more. */
async function redeem(code: string): Promise<void> {
  const { secret } = await perform(Redeem, { code }, null);
  if (token.get()) signOut();
  setToken(secret);
}

async function offerOf(code: string): Promise<Offer | undefined> {
  try {
    const { viewer, invitee } = await request(Invitee, { code });
    return viewer && invitee ? { code, viewer, invitee } : undefined;
  } catch (error) {
    // A token that has ended is forgotten by the request, and is nothing to ask about.
    if (token.get()) throw error;
    return undefined;
  }
}

/** Acts on the code in the address, which leaves the address bar first. Someone who is signed in is to be asked. */
export async function openLink(): Promise<{ refusal?: string; offer?: Offer }> {
  addEventListener('hashchange', () => location.hash.startsWith('#code=') && location.reload());
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (!code) return {};
  history.replaceState(null, '', location.pathname + location.search);
  try {
    const offer = token.get() ? await offerOf(code) : undefined;
    if (offer) return { offer };
    await redeem(code);
    return {};
  } catch (error) {
    return { refusal: (error as Error).message };
  }
}

async function signInWith(form: FormData): Promise<void> {
  const secret = textOf(form, 'token');
  if (!/^[!-~]+$/.test(secret)) throw new Error('That is not a token: paste it alone, with no spaces.');
  await request(TryToken, {}, secret);
  setToken(secret);
}

export function SignIn({ refusal }: { refusal?: string }) {
  return (
    <main className="gate">
      <div className="card stack">
        <img src={mark} alt="" width={44} height={44} />
        <h1>Sign in to World Forge</h1>
        {refusal && (
          <p role="alert" className="callout bad">
            {refusal}
          </p>
        )}
        <p className="muted">
          Open the link that the server printed, or get a new one from an admin or with{' '}
          <code>worldforge token link</code>.
        </p>
        <Form submit="Sign in" action={signInWith}>
          <Field label="Or paste a token">
            <input name="token" type="password" autoComplete="off" required />
          </Field>
        </Form>
      </div>
    </main>
  );
}

const described = ({ name, role }: Person): string => `${name} (${inWords(role).toLowerCase()})`;

export function SwitchPerson({ offer: { code, viewer, invitee }, onDecided }: { offer: Offer; onDecided(): void }) {
  return (
    <main className="gate">
      <div className="card stack">
        <img src={mark} alt="" width={44} height={44} />
        <h1>Sign in as {invitee.name}?</h1>
        <p>
          You are signed in as {described(viewer)}, and this link is for {described(invitee)}. It works once. If you
          stay as you are, it can still be used.
        </p>
        <UnsavedWarning />
        <div className="row">
          <button type="button" onClick={onDecided}>
            Stay signed in as {viewer.name}
          </button>
        </div>
        <Form submit={`Sign out, and sign in as ${invitee.name}`} action={() => redeem(code).then(onDecided)} />
      </div>
    </main>
  );
}
