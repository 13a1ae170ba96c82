import { type Command, Option } from 'commander';
import { Role } from '../../platform/database/generated/enums.ts';
import { Failure } from '../../platform/failure.ts';
import { findServer, localCaller } from '../../platform/tokens/local-server.ts';
import { signInLink } from '../../platform/tokens/sign-in.ts';
import { graphql } from '../generated/index.ts';
import { table } from '../output.ts';
import { allNodes } from '../pages.ts';
import { action, type Session, unwrap } from '../session.ts';
import { commandSettings } from '../settings.ts';

const CreateToken = graphql(`
  mutation CreateToken($name: String!, $role: Role!) {
    createToken(name: $name, role: $role) {
      __typename
      ... on IssuedToken { secret token { id name role } }
      ...Failed
    }
  }
`);

const ListTokens = graphql(`
  query ListTokens($after: String) {
    tokens(after: $after) { nodes { id name role createdAt expiresAt revokedAt } pageInfo { hasNextPage endCursor } }
  }
`);

const RevokeToken = graphql(`
  mutation RevokeToken($id: ID!) {
    revokeToken(id: $id) { __typename ... on Token { id name revokedAt } ...Failed }
  }
`);

const CreateSignInCode = graphql(`
  mutation CreateSignInCode($name: String!, $role: Role!) {
    createSignInCode(name: $name, role: $role) { __typename ... on SignInCode { code } ...Failed }
  }
`);

const ListLinks = graphql(`query ListLinks { signInLinks { id name role createdBy expiresAt } }`);

const WithdrawLink = graphql(`
  mutation WithdrawLink($id: ID!) {
    withdrawSignInLink(id: $id) { __typename ... on SignInLink { id name } ...Failed }
  }
`);

type RoleOption = { role: Lowercase<Role> };

const roleOption = (): Option =>
  new Option('--role <role>', 'its access role, which says what it may do').choices(
    Object.values(Role).map((role) => role.toLowerCase()),
  );

async function create(session: Session, name: string, { role }: RoleOption): Promise<void> {
  const { createToken } = await session.run(CreateToken, { name, role: role.toUpperCase() as Role });
  const { secret, token } = unwrap(createToken);
  session.print({ ...token, secret }, secret);
}

async function list(session: Session): Promise<void> {
  const tokens = await allNodes(async (after) => (await session.run(ListTokens, { after })).tokens);
  const rows = tokens.map((token) => ({
    Id: token.id,
    Name: token.name,
    'Access role': token.role.toLowerCase(),
    Created: token.createdAt,
    Ends: token.revokedAt ? 'revoked' : token.expiresAt,
  }));
  session.print(tokens, rows.length ? table(rows) : 'There are no tokens yet.');
}

async function revoke(session: Session, id: string): Promise<void> {
  const token = unwrap((await session.run(RevokeToken, { id })).revokeToken);
  session.print(token, `The token of ${token.name} is revoked, with any unused links for or by them.`);
}

async function link(session: Session, name: string | undefined, { role }: RoleOption): Promise<void> {
  const server = await findServer(commandSettings());
  if (!server) throw new Failure('NO_SERVER', 'No server is running on this world: start one with "worldforge serve".');
  const holder = { name: name ?? localCaller().name, role: role.toUpperCase() as Role };
  const { code } = unwrap((await session.run(CreateSignInCode, holder)).createSignInCode);
  const url = signInLink(server.url, code);
  session.print({ signInLink: url }, url);
}

async function listLinks(session: Session): Promise<void> {
  const { signInLinks } = await session.run(ListLinks);
  const rows = signInLinks.map(({ id, name, role, createdBy, expiresAt }) => ({
    Id: id,
    Name: name,
    'Access role': role.toLowerCase(),
    'Made by': createdBy ?? 'the server',
    Ends: expiresAt,
  }));
  session.print(signInLinks, rows.length ? table(rows) : 'There are no unused links.');
}

async function withdrawLink(session: Session, id: string): Promise<void> {
  const withdrawn = unwrap((await session.run(WithdrawLink, { id })).withdrawSignInLink);
  session.print(withdrawn, `The link for ${withdrawn.name} is withdrawn.`);
}

export function defineToken(group: Command): void {
  group
    .command('create <name>')
    .description('make a token, and print its secret this once')
    .addOption(roleOption().makeOptionMandatory())
    .action(action(create));
  group.command('list').description('list the tokens').action(action(list));
  group.command('revoke <id>').description('end a token at once').action(action(revoke));
  group
    .command('link [name]')
    .description('print a one-time link that signs in to the running server')
    .addOption(roleOption().default('admin'))
    .action(action(link));
  group.command('links').description('list the links that have not been used').action(action(listLinks));
  group.command('withdraw <id>').description('end a link that has not been used').action(action(withdrawLink));
}
