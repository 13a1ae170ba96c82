import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openTraffic } from '../src/api/server/traffic.ts';
import { parseSettings } from '../src/platform/settings.ts';

const withDefaults = readFileSync('compose.yaml', 'utf8').replace(/\$\{\w+:-([^}]*)\}/g, '$1');
const { services, networks } = parse(withDefaults, { merge: true });

test('under compose.yaml players are told apart, and none can choose an address', () => {
  const [{ gateway }] = networks.default.ipam.config;
  const { WORLDFORGE_TRUSTED_PROXIES } = services.api.environment;
  const { addressOf } = openTraffic(parseSettings({ WORLDFORGE_TRUSTED_PROXIES }, '.'));
  const from = (remoteAddress, forwarded) =>
    addressOf({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } });

  expect(from(gateway, '203.0.113.7')).toBe('203.0.113.7');
  expect(from(gateway, '198.51.100.1, 203.0.113.8')).toBe('203.0.113.8');
  const container = gateway.replace(/1$/, '2');
  expect(from(container, '198.51.100.1')).toBe(container);
  // On a port that is open to all, callers would arrive from the gateway with a header of their own.
  expect(services.api.ports).toEqual([expect.stringMatching(/^127\.0\.0\.1:/)]);
});
