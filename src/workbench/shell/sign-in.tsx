import { perform, request } from '../api/request.ts';
import { setToken, token } from '../api/token.ts';
import { graphql } from '../generated/gql.ts';
import { Field, Form, textOf } from '../ui/form.tsx';
import mark from './mark.svg';

const Redeem = graphql(`
  mutation SignIn($code: String!) {
    result: signIn(code: $code) { __typename ... on IssuedToken { secret } ...Problem }
  }
`);
const SignOut = graphql(`mutation SignOut { signOut { __typename } }`);
const TryToken = graphql(`query TryToken { viewer { name } }`);

/** Signs in with the code in the address, which leaves the address bar first. Gives the reason if it is refused. */
export async function redeemLink(): Promise<string | undefined> {
  addEventListener('hashchange', () => location.hash.startsWith('#code=') && location.reload());
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (!code) return undefined;
  history.replaceState(null, '', location.pathname + location.search);
  return perform(Redeem, { code }, null).then(
    ({ secret }) => void setToken(secret),
    (error: Error) => error.message,
  );
}

/** This browser forgets the token even if the server cannot be told. */
export function signOut(): void {
  const secret = token.get();
  setToken(null);
  request(SignOut, {}, secret).catch(() => undefined);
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
