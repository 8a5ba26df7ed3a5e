#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { CommanderError } from 'commander';
import { program } from './program.ts';
import { restartWithSmallHeap } from './simulate/small-heap.ts';
import { EXIT, UsageError, warn } from './terminal.ts';

if (process.argv[2] === 'simulate') restartWithSmallHeap();

// Compiling the engine is a good part of a short run.
enableCompileCache();

// `uhrwerk run --trace | head` closes the pipe early, and that is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

/** Such as a folder that may not be read. Node's message names the cause and the path. */
const isSystemError = (error: unknown): error is Error => error instanceof Error && 'syscall' in error;

try {
  // The bundle's other files lie beside this one, wherever the bundler has put the code that needs them.
  await program(new URL('.', import.meta.url)).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.passed : EXIT.wrongCall;
  else if (error instanceof UsageError || isSystemError(error)) {
    warn(`error: ${error.message}`);
    process.exitCode = EXIT.wrongCall;
  } else throw error;
}
