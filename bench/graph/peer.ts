import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import pg from 'pg';
import { startServing } from '../deployment/server.ts';

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'worldforge');
const PEER = 'postgraphile@5.1.5';

const NPC = 'id name role culture personality goal mood';
const TIE = 'id trust rivalry resentment tension';

export const OUR_QUERY = `query ($id: ID!) {
  season(id: $id) { id theme npcs { ${NPC} relationships { ${TIE} target { id name } } } } }`;

/** Gives the same JSON. */
export const PEER_QUERY = `query ($id: String!) {
  season: seasonByKey(key: $id) { id: key theme npcs: npcsBySeasonKeyList { ${NPC.replace('id', 'id: key')}
    relationships: relationshipsBySourceKeyList { ${TIE.replace('id', 'id: key')} target: npcByTargetKey { id: key name } } } } }`;

export interface Cast {
  id: string;
  theme: string;
  npcs: { id: string; relationships: { id: string; target: { id: string } }[] }[];
}

/** PostGraphile needs Node 22 or later. Both servers run on this one. */
export function newNode(): string {
  if (Number.parseInt(process.versions.node, 10) >= 22) return process.execPath;
  const prefix = join(CACHE, 'node');
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', 'nodejs=24'];
  if (!existsSync(prefix)) execFileSync('micromamba', create, { stdio: ['ignore', 2, 2] });
  return join(prefix, 'bin', 'node');
}

/** World Forge keeps versions of entities as JSON, so the peer gets the same people in plain, indexed tables. */
async function copyCast(databaseUrl: string, { id, theme, npcs }: Cast): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(`CREATE SCHEMA peer; SET search_path = peer;
    CREATE TABLE season (key text PRIMARY KEY, theme text);
    CREATE TABLE npc (place int PRIMARY KEY, key text UNIQUE, season_key text REFERENCES season,
      name text, role text, culture text, personality text, goal text, mood text);
    CREATE TABLE relationship (place int PRIMARY KEY, key text UNIQUE, source_key text REFERENCES npc (key),
      target_key text REFERENCES npc (key), trust int, rivalry int, resentment int, tension int);
    CREATE INDEX ON npc (season_key); CREATE INDEX ON relationship (source_key); CREATE INDEX ON relationship (target_key)`);
  const tables = {
    season: [{ id, theme }],
    npc: npcs.map((npc) => ({ ...npc, season_key: id })),
    relationship: npcs.flatMap((npc) =>
      npc.relationships.map((tie) => ({ ...tie, source_key: npc.id, target_key: tie.target.id })),
    ),
  };
  for (const [table, rows] of Object.entries(tables)) {
    const json = JSON.stringify(rows.map((row, place) => ({ ...row, key: row.id, place })));
    await client.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [json]);
  }
  await client.query('ANALYZE');
  await client.end();
}

export async function startPostgraphile(node: string, databaseUrl: string, cast: Cast) {
  const folder = join(CACHE, 'postgraphile');
  if (!existsSync(join(folder, 'node_modules', 'postgraphile'))) {
    const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
    execFileSync('npm', ['install', '--prefix', folder, '--no-audit', PEER], { env, stdio: ['ignore', 2, 2] });
  }
  await copyCast(databaseUrl, cast);
  const env = { DATABASE_URL: databaseUrl, GRAPHILE_ENV: 'production' };
  return startServing(node, [resolve('bench/graph/postgraphile.cjs')], folder, env);
}
