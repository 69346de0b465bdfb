// `bananakil/server`, as docs/library.md describes it. Whatever is exported here must keep working for ever.
import { badArgument, expectFields } from './library/arguments.ts';
import { SERVER_WORDS } from './locales/server-words.ts';
import { startServer as start } from './server/server.ts';
import { LOG_LEVELS } from './server/settings.ts';

/** Each is the flag of `bananakil serve` with that name, and has its default. The environment is not read. */
export interface ServerOptions {
  readonly port?: number;
  readonly host?: string;
  readonly data?: string;
  readonly databaseUrl?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: number;
  readonly allowListing?: boolean;
  readonly metrics?: boolean;
  readonly logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
  readonly botDelay?: number;
  readonly retentionDays?: number;
}

export interface Server {
  /** Where this machine reaches it. */
  readonly url: string;
  /** Finishes the writes under way, and lets go of its port, its database and its threads. */
  close(): Promise<void>;
}

type Check = readonly [expected: string, passes: (value: unknown) => boolean];

const WHOLE: Check = ['a whole number from 0', (value) => Number.isInteger(value) && Number(value) >= 0];
const TEXT: Check = ['a string that is not empty', (value) => typeof value === 'string' && value !== ''];
const TRUTH: Check = ['true or false', (value) => typeof value === 'boolean'];

const CHECKS: Readonly<Record<keyof ServerOptions, Check>> = {
  port: WHOLE,
  host: TEXT,
  data: TEXT,
  databaseUrl: TEXT,
  publicUrl: TEXT,
  trustProxy: WHOLE,
  allowListing: TRUTH,
  metrics: TRUTH,
  logLevel: [`one of ${LOG_LEVELS.join(', ')}`, (value) => LOG_LEVELS.some((level) => level === value)],
  botDelay: WHOLE,
  retentionDays: WHOLE,
};

/** Serves the whole app from this process. It resolves once moves are taken, and installs no signal handler. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  expectFields(options, 'options', Object.keys(CHECKS));
  for (const [name, value] of Object.entries(options)) {
    const [expected, passes] = CHECKS[name as keyof ServerOptions];
    if (value !== undefined && !passes(value)) throw badArgument(name, expected, value);
  }
  const server = await start({ ...options, words: SERVER_WORDS });
  return { url: server.url, close: () => server.close() };
}
