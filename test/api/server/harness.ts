import { once } from 'node:events';
import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../../../src/api/server/server.ts';
import { createToken } from '../../../src/platform/tokens/tokens.ts';

export const tokenFor = async (app, role, name = role) => (await createToken(app, { name, role, by: 'tester' })).secret;

export const codeOf = (result) => result.errors?.[0].extensions?.code ?? (result.errors ? 'error' : 'ok');

/** The ways of calling a server. */
export function callersOf(url: string) {
  const socketUrl = `${url.replace('http', 'ws')}/graphql`;
  const bearer = (token) => (token ? { authorization: `Bearer ${token}` } : {});
  const send = (query, token?, variables?, headers?) =>
    fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...bearer(token), ...headers },
      body: JSON.stringify({ query, variables }),
    });
  const socket = (token?) =>
    createClient({ url: socketUrl, webSocketImpl: WebSocket, connectionParams: bearer(token), retryAttempts: 0 });
  return {
    url,
    send,
    socket,
    HTTP: async (...args) => (await send(...args)).json(),
    'a socket': (query, token?, variables?) =>
      socket(token)
        .iterate({ query, variables })
        .next()
        .then(
          ({ value }) => value,
          (errors) => ({ errors }),
        ),
    /** The open socket, or the status that refused it. */
    connect(from?: string) {
      const bare = new WebSocket(socketUrl, 'graphql-transport-ws', {
        headers: from ? { 'x-forwarded-for': from } : {},
      });
      return once(bare, 'open').then(
        () => bare,
        (error) => Number(/\d{3}/.exec(error.message)[0]),
      );
    },
  };
}

/** A server of its own on an open app, so that a test starts with nothing counted or cached. */
export async function serveBeside(app, settings = {}) {
  const server = await startServer({ ...app, settings: { ...app.settings, ...settings } }, []);
  onTestFinished(server.close);
  const headers = { authorization: `Bearer ${await tokenFor(app, 'ANALYST')}` };
  async function metric(name) {
    const text = await (await fetch(`${server.url}/metrics`, { headers })).text();
    return Number(text.split(`\nworldforge_${name} `)[1].split('\n')[0]);
  }
  return { ...server, ...callersOf(server.url), metric };
}
