#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { addArena } from './arena.ts';
import { EXIT_USAGE, Failure } from './failure.ts';
import { addReplay } from './replay.ts';
import { addServe } from './serve.ts';
import { addVerify } from './verify.ts';

const program = new Command('bananakil')
  .description('Banakil and Banana Party: a table server, a referee for records, and an arena for bots.')
  .exitOverride();

addServe(program);
addReplay(program);
addArena(program);
addVerify(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  } else if (error instanceof Failure) {
    console.error(error.message);
    process.exitCode = error.exitCode;
  } else {
    throw error;
  }
}
