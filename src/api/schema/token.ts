import {
  createSignInCode,
  findInvitee,
  listSignInLinks,
  signIn,
  signOut,
  withdrawSignInLink,
} from '../../platform/tokens/sign-in.ts';
import { type Caller, createToken, type IssuedToken, revokeToken } from '../../platform/tokens/tokens.ts';
import { builder } from '../builder.ts';

const Role = builder.enumType('Role', {
  description: 'An access role: what a token may do.',
  values: {
    ADMIN: { description: 'Everything.' },
    AUTHOR: { description: 'Reads, imports lore and canon, and generates and edits seasons.' },
    REVIEWER: { description: 'Reads, and decides what is approved.' },
    ANALYST: { description: 'Reads all but secrets and unreleased weeks.' },
    TESTER: { description: 'Loads what is staged, and nothing else. For test builds.' },
    GAME: { description: "Records player events. For a game's backend, never its builds." },
  },
});

const Token = builder.prismaObject('Token', {
  description: 'A named right to use the API. Its secret is not kept.',
  authScopes: { can: 'administer' },
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the token. It is not the secret.' }),
    name: t.exposeString('name', { description: 'Who uses it. Approvals and jobs are recorded under this name.' }),
    role: t.expose('role', { type: Role, description: 'What it may do.' }),
    createdBy: t.exposeString('createdBy', { description: 'Who made it.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', nullable: true, description: 'When it ends by itself.' }),
    revokedAt: t.expose('revokedAt', { type: 'DateTime', nullable: true, description: 'When it was revoked.' }),
  }),
});

export const Viewer = builder.objectRef<Caller>('Viewer').implement({
  description: 'Whoever holds a token.',
  authScopes: { can: 'public' },
  fields: (t) => ({
    name: t.exposeString('name', { description: 'The name on the token.' }),
    role: t.expose('role', { type: Role, description: 'What the token may do.' }),
  }),
});

const Issued = builder.objectRef<IssuedToken>('IssuedToken').implement({
  description: 'A new token, with its secret, which is shown only now.',
  authScopes: { can: 'public' },
  fields: (t) => ({
    secret: t.exposeString('secret', { description: 'Send it as `Authorization: Bearer SECRET`.' }),
    token: t.field({ type: Token, description: 'Its record, for admins.', resolve: ({ token }) => token }),
  }),
});

const SignInCode = builder.objectRef<{ code: string }>('SignInCode').implement({
  description: 'Lets one person sign in from a link, once, within an hour.',
  authScopes: { can: 'administer' },
  fields: (t) => ({ code: t.exposeString('code', { description: 'Goes in a link: `/#code=CODE`.' }) }),
});

const SignInLink = builder.prismaObject('SignInCode', {
  name: 'SignInLink',
  description: 'A sign-in link that has not been used. Its code is not kept.',
  authScopes: { can: 'administer' },
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names the link. It is not the code.' }),
    name: t.exposeString('name', { description: 'Whom it signs in.' }),
    role: t.expose('role', { type: Role, description: 'What they may then do.' }),
    createdBy: t.exposeString('createdBy', {
      nullable: true,
      description: 'Who made it. Null if a starting server did.',
    }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it ends by itself.' }),
  }),
});

/** All but the one that commands use beside the server. */
export const ISSUED = { origin: { not: 'LOCAL' } } as const;

builder.queryFields((t) => ({
  signInLinks: t.field({
    type: [SignInLink],
    description: 'The links that could still be used, oldest first.',
    authScopes: { can: 'administer' },
    resolve: (_root, _args, { app }) => listSignInLinks(app),
  }),
  invitee: t.field({
    type: Viewer,
    nullable: true,
    description: 'Whom a code would sign in, without using it up. Null if it would not work.',
    authScopes: { can: 'public' },
    args: { code: t.arg.string({ required: true, description: 'The code from a sign-in link.' }) },
    resolve: (_root, { code }, { app }) => findInvitee(app, code),
  }),
  viewer: t.field({
    type: Viewer,
    nullable: true,
    description: 'Who you are. Null without a token.',
    authScopes: { can: 'public' },
    resolve: (_root, _args, { caller }) => caller,
  }),
  tokens: t.prismaConnection(
    {
      type: Token,
      cursor: 'id',
      description: 'Tokens, oldest first, revoked ones too.',
      authScopes: { can: 'administer' },
      totalCount: (_root, _args, { app }) => app.db.token.count({ where: ISSUED }),
      resolve: (query, _root, _args, { app }) =>
        app.db.token.findMany({ ...query, where: ISSUED, orderBy: { id: 'asc' } }),
    },
    { name: 'TokenConnection' },
    { name: 'TokenEdge' },
  ),
}));

builder.mutationFields((t) => {
  const holder = {
    name: t.arg.string({ required: true, description: 'Who will use it.' }),
    role: t.arg({ type: Role, required: true, description: 'What they may do.' }),
  };
  return {
    createToken: t.field({
      type: Issued,
      description: 'Makes a token that lasts until it is revoked.',
      authScopes: { can: 'administer' },
      args: holder,
      resolve: (_root, { name, role }, { app, by }) => createToken(app, { name, role, by }),
    }),
    revokeToken: t.field({
      type: Token,
      description:
        'Ends a token at once, and closes the sockets that use it. Unused links for or by its holder end too.',
      authScopes: { can: 'administer' },
      args: { id: t.arg.id({ required: true, description: 'The token.' }) },
      resolve: (_root, { id }, { app }) => revokeToken(app, id),
    }),
    createSignInCode: t.field({
      type: SignInCode,
      description: 'Makes a one-time code for a sign-in link.',
      authScopes: { can: 'administer' },
      args: holder,
      resolve: async (_root, { name, role }, { app, by }) => ({
        code: await createSignInCode(app, { name, role }, by),
      }),
    }),
    withdrawSignInLink: t.field({
      type: SignInLink,
      description: 'Ends a link that has not been used.',
      authScopes: { can: 'administer' },
      args: { id: t.arg.id({ required: true, description: 'The link.' }) },
      resolve: (_root, { id }, { app }) => withdrawSignInLink(app, id),
    }),
    signIn: t.field({
      type: Issued,
      description: 'Exchanges a one-time code for a token that lasts a week.',
      authScopes: { can: 'public' },
      args: { code: t.arg.string({ required: true, description: 'The code from a sign-in link.' }) },
      resolve: (_root, { code }, { app }) => signIn(app, code),
    }),
    signOut: t.field({
      type: Viewer,
      nullable: true,
      description: 'Ends your token, if `signIn` made it.',
      authScopes: { can: 'public' },
      async resolve(_root, _args, { app, caller }) {
        if (caller) await signOut(app, caller);
        return caller;
      },
    }),
  };
});
