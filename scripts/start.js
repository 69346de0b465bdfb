import { pathToFileURL } from 'node:url';
import { buildIfStale, COMMAND, installIfStale } from './checkout.js';

installIfStale();
buildIfStale();

// Serving from this very process means that a stop signal reaches the server.
process.argv.splice(1, 1, COMMAND, 'serve');
await import(pathToFileURL(COMMAND).href);
