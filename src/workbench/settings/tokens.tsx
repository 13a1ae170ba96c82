import { useState } from 'react';
import { useData } from '../api/data.ts';
import { useAllPages } from '../api/pages.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { Role } from '../generated/graphql.ts';
import { Ask, Field, Options, textOf } from '../ui/form.tsx';
import { Panel, Table } from '../ui/page.tsx';
import { inWords, when } from '../ui/wording.ts';

const TokensQuery = graphql(`
  query Tokens($after: String) {
    page: tokens(first: 500, after: $after) {
      nodes { id name role createdAt expiresAt revokedAt }
      pageInfo { endCursor hasNextPage }
    }
  }
`);
const CreateToken = graphql(`
  mutation CreateToken($name: String!, $role: Role!) {
    result: createToken(name: $name, role: $role) { __typename ... on IssuedToken { secret } ...Problem }
  }
`);
const CreateCode = graphql(`
  mutation CreateSignInCode($name: String!, $role: Role!) {
    result: createSignInCode(name: $name, role: $role) { __typename ... on SignInCode { code } ...Problem }
  }
`);
const Revoke = graphql(`
  mutation RevokeToken($id: ID!) { result: revokeToken(id: $id) { __typename ...Problem } }
`);

const LinksQuery = graphql(`query SignInLinks { signInLinks { id name role createdBy expiresAt } }`);
const WithdrawLink = graphql(`
  mutation WithdrawSignInLink($id: ID!) { result: withdrawSignInLink(id: $id) { __typename ...Problem } }
`);

const PEOPLE: [Role, string][] = [
  ['REVIEWER', 'Reviewer: reads, comments and approves'],
  ['AUTHOR', 'Author: imports, generates and edits'],
  ['ANALYST', 'Analyst: reads, and sees no secrets'],
  ['ADMIN', 'Admin: everything'],
];
const PROGRAMS: [Role, string][] = [
  ['GAME', 'Game: records player events'],
  ['TESTER', 'Tester: loads what is staged'],
  ...PEOPLE,
];

const holderIn = (form: FormData) => ({ name: textOf(form, 'name'), role: textOf(form, 'role') as Role });

const Holder = ({ roles }: { roles: [Role, string][] }) => (
  <>
    <Field label="Name">
      <input name="name" required />
    </Field>
    <Field label="Access role">
      <select name="role">
        <Options of={roles} />
      </select>
    </Field>
  </>
);

function UnusedLinks() {
  const { signInLinks } = useData(LinksQuery);
  if (!signInLinks.length) return null;
  return (
    <Table columns={['Unused link for', 'Access role', 'Made by', 'Ends', 'Action']}>
      {signInLinks.map(({ id, name, role, createdBy, expiresAt }) => (
        <tr key={id}>
          <td>{name}</td>
          <td>{inWords(role)}</td>
          <td>{createdBy ?? 'The server, as it started'}</td>
          <td>{when(expiresAt)}</td>
          <td>
            <Ask
              danger
              className="quiet"
              label="Withdraw"
              title={`Withdraw the link for ${name}?`}
              submit="Withdraw it"
              action={() => perform(WithdrawLink, { id })}
            >
              <p>Nobody can sign in with it after that.</p>
            </Ask>
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function Tokens() {
  const tokens = useAllPages(TokensQuery).filter(
    ({ revokedAt, expiresAt }) => !revokedAt && (!expiresAt || new Date(expiresAt) > new Date()),
  );
  const [issued, setIssued] = useState<{ label: string; secret: string }>();
  async function invite(form: FormData): Promise<void> {
    const holder = holderIn(form);
    const { code } = await perform(CreateCode, holder);
    setIssued({
      label: `Send this link to ${holder.name}. It works once, within an hour.`,
      secret: `${location.origin}/#code=${code}`,
    });
  }
  async function create(form: FormData): Promise<void> {
    const { secret } = await perform(CreateToken, holderIn(form));
    setIssued({ label: 'Copy this token now. It is not shown again.', secret });
  }
  const actions = (
    <>
      <Ask label="Invite a person" title="Invite a person" submit="Make the link" action={invite}>
        <Holder roles={PEOPLE} />
      </Ask>
      <Ask label="New token" title="A token for a program" submit="Make the token" action={create}>
        <Holder roles={PROGRAMS} />
      </Ask>
    </>
  );
  return (
    <Panel title="Tokens" note="Who and what can use this world." actions={actions}>
      {issued && (
        <div className="callout good">
          <Field label={issued.label}>
            <input readOnly value={issued.secret} onFocus={(event) => event.target.select()} />
          </Field>
        </div>
      )}
      <Table columns={['Name', 'Access role', 'Made', 'Ends', 'Action']}>
        {tokens.map(({ id, name, role, createdAt, expiresAt }) => (
          <tr key={id}>
            <td>{name}</td>
            <td>{inWords(role)}</td>
            <td>{when(createdAt)}</td>
            <td>{expiresAt ? when(expiresAt) : 'When revoked'}</td>
            <td>
              <Ask
                danger
                className="quiet"
                label="Revoke"
                title={`Revoke the token of ${name}?`}
                submit="Revoke it"
                action={() => perform(Revoke, { id })}
              >
                <p>Whatever uses it is signed out at once. Unused links for {name}, or made by them, end too.</p>
              </Ask>
            </td>
          </tr>
        ))}
      </Table>
      <UnusedLinks />
    </Panel>
  );
}
