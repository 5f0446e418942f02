import { resolve } from 'node:path';
import { limits } from '@precinct/shared-api';
import * as z from 'zod';
import { installed } from './installed';

const origin = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address' })
  .transform((url) => url.replace(/\/+$/, ''));

const portHint = 'must be a number from 1 to 65535';

const environment = z.object({
  PORT: z.coerce
    .number({ error: portHint })
    .int(portHint)
    .min(1, portHint)
    .max(65_535, portHint)
    .default(4400),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must start with postgres://' }).optional(),
  SECRET_KEY: z.string().min(32, 'must have at least 32 characters').optional(),
  PUBLIC_URL: origin.optional(),
  API_URL: origin.optional(),
  AUTH_URL: origin.optional(),
  MAP_TILE_URL: z
    .string()
    .regex(
      /^https?:\/\/[\w.:-]+\/\S*\{z\}/,
      'must be an address such as https://tiles.example.com/{z}/{x}/{y}.png',
    )
    .optional(),
  MAP_ATTRIBUTION: z.string().default(''),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: origin.optional(),
  S3_REGION: z.string().default('us-east-1'),
  TRUST_PROXY: z
    .string()
    .regex(
      /^[\da-f.:/]*[.:][\da-f.:/]*(, ?[\da-f.:/]+)*$/i,
      "must list the proxies' addresses or ranges, such as 10.0.0.0/8",
    )
    .optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{16,}$/, 'must have at least 16 characters, and no spaces')
    .optional(),
  CALLS_PER_MINUTE: z
    .string()
    .regex(/^\d{1,9}$/, 'must be a whole number, or 0 for no limit')
    .transform(Number)
    .default(limits.callsPerMinute),
  LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('warn'),
});

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  secretKey: string | undefined;
  /** Where people open the portal. Links in mail use it, never a request's Host header. */
  publicUrl: string;
  apiUrl: string;
  authUrl: string;
  /** The job map's background, if it has one. */
  mapTiles: { url: string; attribution: string } | null;
  /** Where files are kept, if not in the data folder. */
  s3: { bucket: string; endpoint: string | undefined; region: string } | null;
  /** Whose `X-Forwarded-For` is believed. */
  trustProxy: string | undefined;
  metricsToken: string | undefined;
  /** Of one user, app token or visitor's address. 0 is no limit. */
  callsPerMinute: number;
  logLevel: string;
  /** The folder that holds `shell/dist` and each remote's `dist`. */
  webRoot: string;
}

/** A reason not to start that the operator can act on. It is printed without a stack. */
export class StartupError extends Error {}

export function readConfig(variables: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== ''));
  const { data: env, error } = environment.safeParse(given);
  if (error)
    throw new StartupError(error.issues.map(({ path, message }) => `${path.join()} ${message}`).join('\n'));
  return {
    port: env.PORT,
    host: env.HOST,
    dataDir: resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    secretKey: env.SECRET_KEY,
    publicUrl: env.PUBLIC_URL ?? `http://127.0.0.1:${env.PORT}`,
    apiUrl: env.API_URL ?? '',
    authUrl: env.AUTH_URL ?? '',
    mapTiles: env.MAP_TILE_URL ? { url: env.MAP_TILE_URL, attribution: env.MAP_ATTRIBUTION } : null,
    s3: env.S3_BUCKET ? { bucket: env.S3_BUCKET, endpoint: env.S3_ENDPOINT, region: env.S3_REGION } : null,
    trustProxy: env.TRUST_PROXY,
    metricsToken: env.METRICS_TOKEN,
    callsPerMinute: env.CALLS_PER_MINUTE,
    logLevel: env.LOG_LEVEL,
    webRoot: installed.root,
  };
}
