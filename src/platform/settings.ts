import { join, resolve } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { cronProblem } from './cron.ts';
import { readEnvFile } from './env-file.ts';
import { Failure } from './failure.ts';
import { modelLimits, modelVariables, whole } from './model/settings.ts';

const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/;
const SHORTEST_EXPOSED_TOKEN = 24;

const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

function areAddresses(list: string[]): boolean {
  try {
    return Boolean(proxyAddr.compile(list));
  } catch {
    return false;
  }
}

const variables = z
  .object({
    WORLDFORGE_DATA_DIR: z.string().default('.worldforge'),
    WORLDFORGE_PACKAGES_DIR: z.string().default('content-packages'),
    HOST: z.string().default('127.0.0.1'),
    PORT: z
      .string()
      .refine((port) => /^\d+$/.test(port) && Number(port) <= 65_535, 'must be a whole number from 0 to 65535')
      .transform(Number)
      .default(4000),
    WORLDFORGE_ADMIN_TOKEN: z
      .string()
      .regex(/^[!-~]+$/, 'must be ASCII with no spaces')
      .optional(),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must look like postgresql://user:password@host:5432/database')
      .optional(),
    WORLDFORGE_MODEL: z.string().optional(),
    WORLDFORGE_JUDGE_MODEL: z.string().optional(),
    WORLDFORGE_TRANSLATION_MODEL: z.string().optional(),
    WORLDFORGE_EMBEDDING_MODEL: z.string().optional(),
    OPENAI_API_KEY: z.string().optional(),
    OPENAI_BASE_URL: webAddress.optional(),
    ...modelVariables.shape,
    QDRANT_URL: webAddress.optional(),
    QDRANT_API_KEY: z.string().optional(),
    WORLDFORGE_CRON: z
      .string()
      .refine((cron) => !cronProblem(cron), { error: ({ input }) => cronProblem(String(input)) })
      .default('0 6 * * 1'),
    WORLDFORGE_TIMEZONE: z.string().refine(isTimeZone, 'must be a time zone, such as Europe/Oslo').default('UTC'),
    WORLDFORGE_RATE_LIMIT: whole(1, 1e9).default(60_000),
    WORLDFORGE_ANONYMOUS_RATE_LIMIT: whole(1, 1e9).default(24_000),
    WORLDFORGE_MAX_SOCKETS: whole(1, 1e7).default(20_000),
    WORLDFORGE_TRUSTED_PROXIES: z
      .string()
      .transform((text) => text.split(/\s*,\s*/))
      .refine(areAddresses, 'must be addresses or ranges with commas between, such as "loopback, 10.0.0.0/8"')
      .default(['loopback']),
    WORLDFORGE_KEEP_EVENTS_DAYS: whole(0, 36_500).optional(),
    WORLDFORGE_LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
      .optional(),
  })
  .refine(
    (env) => LOOPBACK.test(env.HOST) || (env.WORLDFORGE_ADMIN_TOKEN?.length ?? Infinity) >= SHORTEST_EXPOSED_TOKEN,
    {
      path: ['WORLDFORGE_ADMIN_TOKEN'],
      error: `must have at least ${SHORTEST_EXPOSED_TOKEN} characters when HOST is open to other machines`,
    },
  );

const NAMES = Object.keys(variables.shape);

/** A slip in a name would leave its setting at the default. Names further off may be the game's, or an orchestrator's. */
function misspellings(environment: NodeJS.ProcessEnv): string[] {
  const own = NAMES.filter((name) => name.startsWith('WORLDFORGE_'));
  return Object.keys(environment).flatMap((name) => {
    const meant = closest(name.toUpperCase(), own);
    const isSlip = environment[name] && !environment[meant] && distance(name.toUpperCase(), meant) <= 2;
    return isSlip ? [`${name} is not a setting, but ${meant} is`] : [];
  });
}

export type Settings = ReturnType<typeof parseSettings>;

/** Folders are resolved against `folder`. An empty variable counts as unset. */
export function parseSettings(environment: NodeJS.ProcessEnv, folder: string) {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data: env, error } = variables.safeParse(Object.fromEntries(given));
  const faults = [
    ...misspellings(environment),
    ...(error?.issues ?? []).map((issue) => `${issue.path.join('.')} ${issue.message}`),
  ];
  // The translator is not made the judge unasked, since a judge is sent secrets.
  if (env?.WORLDFORGE_TRANSLATION_MODEL && !(env.WORLDFORGE_JUDGE_MODEL ?? env.WORLDFORGE_MODEL))
    faults.push(
      'WORLDFORGE_TRANSLATION_MODEL needs a WORLDFORGE_JUDGE_MODEL to find a secret in another language, which may be the same model if that may see secrets',
    );
  if (!env || faults.length > 0) {
    throw new Failure('BAD_SETTING', `${faults.join('; ')}. Correct it in the environment or in .env.`);
  }
  return {
    dataDir: resolve(folder, env.WORLDFORGE_DATA_DIR),
    packagesDir: resolve(folder, env.WORLDFORGE_PACKAGES_DIR),
    host: env.HOST,
    port: env.PORT,
    adminToken: env.WORLDFORGE_ADMIN_TOKEN,
    databaseUrl: env.DATABASE_URL,
    model: env.WORLDFORGE_MODEL,
    judgeModel: env.WORLDFORGE_JUDGE_MODEL ?? env.WORLDFORGE_MODEL,
    translationModel: env.WORLDFORGE_TRANSLATION_MODEL ?? env.WORLDFORGE_MODEL,
    embeddingModel: env.WORLDFORGE_EMBEDDING_MODEL,
    openaiApiKey: env.OPENAI_API_KEY,
    openaiBaseUrl: env.OPENAI_BASE_URL,
    ...modelLimits(env),
    qdrantUrl: env.QDRANT_URL,
    qdrantApiKey: env.QDRANT_API_KEY,
    cron: env.WORLDFORGE_CRON,
    timezone: env.WORLDFORGE_TIMEZONE,
    rateLimit: env.WORLDFORGE_RATE_LIMIT,
    anonymousRateLimit: env.WORLDFORGE_ANONYMOUS_RATE_LIMIT,
    maxSockets: env.WORLDFORGE_MAX_SOCKETS,
    trustedProxies: env.WORLDFORGE_TRUSTED_PROXIES,
    keepEventsDays: env.WORLDFORGE_KEEP_EVENTS_DAYS,
    logLevel: env.WORLDFORGE_LOG_LEVEL,
  };
}

/** Reads the environment over the folder's `.env`. */
export function loadSettings(folder: string = process.cwd(), environment: NodeJS.ProcessEnv = process.env): Settings {
  const saved = readEnvFile(join(folder, '.env'), NAMES);
  return parseSettings({ ...saved, ...environment }, folder);
}
