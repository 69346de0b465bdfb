import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import type { RunningServer } from '../server/server.ts';
import type { Settings } from '../server/settings.ts';
import { causeOf, StartError } from '../server/start-error.ts';
import { EXIT_FAILURE, EXIT_USAGE, Failure } from './failure.ts';
import { qrCode } from './qr-code.ts';
import { serveFlags } from './serve-flags.ts';
import { chooseService } from './share/choose.ts';
import { share } from './share/share.ts';

const SHUTDOWN_PATIENCE_MS = 10_000;
const COLLECTOR_FLAGS = [
  // On a machine with memory to spare, V8 would let the heap grow to four times what is live between collections.
  '--heap-growing-percent=75',
  // On a machine with few cores, more marking threads than one would crowd out the thread that answers moves.
  '--concurrent-marking-max-worker-num=1',
];

const ONLY_HERE =
  'Only this computer can open it. To let in other devices on your network, add --host 0.0.0.0 (npm run lan).\n' +
  'For a link that works anywhere, add --share (npm run share).';

function greeting({ url, networkUrls }: RunningServer, settings: Settings): string {
  const { publicUrl, databaseUrl, data } = settings;
  const lines = [`Bananakil is ready: ${url}`];
  const shared = publicUrl ?? networkUrls.at(0);
  if (publicUrl) lines.push(`Invitations use ${publicUrl}`);
  else for (const each of networkUrls) lines.push(`On your network: ${each}`);
  // A tunnel shows its own QR code, once it is open.
  if (!settings.share) lines.push(shared ? `\n${qrCode(shared)}\n` : ONLY_HERE);
  lines.push(`Games are kept in ${databaseUrl ? 'PostgreSQL' : resolve(data)}. Press Ctrl-C to stop.`);
  return lines.join('\n');
}

/** Every acknowledged move is on disk already, so a shutdown that hangs may safely be cut short. */
function stopOnSignals(stop: () => Promise<unknown>): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      setTimeout(() => process.exit(EXIT_FAILURE), SHUTDOWN_PATIENCE_MS);
      stop().then(
        () => process.exit(0),
        (error: unknown) => {
          console.error(causeOf(error));
          process.exit(EXIT_FAILURE);
        },
      );
    });
  }
}

/** PowerShell drops the `--` of `npm start -- --host …`. npm then keeps the flags, and passes them on as variables. */
function checkForSwallowedFlags({ options }: Command): void {
  const { env } = process;
  if (!['start', 'share', 'lan'].includes(env.npm_lifecycle_event ?? '')) return;
  const swallowed = options.find((option) => `npm_config_${option.name().replaceAll('-', '_')}` in env);
  if (!swallowed) return;
  throw new Failure(
    `npm kept ${swallowed.long} for itself. Put -- before the flags, and in PowerShell write npm.cmd:\n` +
      '  npm.cmd start -- --host 0.0.0.0 --port 8080',
    EXIT_USAGE,
  );
}

async function serve(settings: Settings, command: Command): Promise<void> {
  checkForSwallowedFlags(command);
  // As the default command, this one is handed any word that names no other.
  const [stray] = command.args;
  if (stray) throw new Failure(`There is no command “${stray}”. See: bananakil --help`, EXIT_USAGE);
  const service = settings.share ? await chooseService(settings) : undefined;
  for (const flag of COLLECTOR_FLAGS) setFlagsFromString(flag);
  // Loaded here, so that the other commands start without the server's libraries.
  const { startServer } = await import('../server/server.ts');
  const { SERVER_WORDS } = await import('../locales/server-words.ts');
  const server = await startServer({ ...settings, words: SERVER_WORDS }).catch((error: unknown) => {
    throw error instanceof StartError ? new Failure(error.message) : error;
  });
  const stopping = new AbortController();
  const sharing = service && share(server, service, settings, stopping.signal);
  stopOnSignals(() => {
    stopping.abort();
    return Promise.all([server.close(), sharing]);
  });
  console.log(greeting(server, settings));
  if (service) console.log(`Opening ${service.name}…`);
  await sharing?.finally(() => server.close());
}

export function addServe(program: Command): void {
  const command = program
    .command('serve', { isDefault: true })
    .description('Run the table server. This is the default command.')
    .allowExcessArguments()
    .addHelpText('after', '\nExamples:\n  bananakil serve --share\n  bananakil serve --host 0.0.0.0 --port 8080')
    .action(serve);
  for (const flag of serveFlags()) command.addOption(flag);
}
