#!/usr/bin/env node
import { parentPort } from 'node:worker_threads';
import { version } from '../../package.json';
import { isRefereeProcess, serveReferee } from '../server/referee-process.ts';
import { parseArguments } from './arguments.ts';
import { board } from './board.ts';
import { check } from './check.ts';
import { daily } from './daily.ts';
import { helpLines } from './help.ts';
import { importMap } from './import.ts';
import { print, printError } from './output.ts';
import { race } from './race.ts';
import { run } from './run.ts';
import { serve } from './serve.ts';
import { setup } from './setup.ts';
import { solve } from './solve.ts';
import { type Subcommand, UsageError } from './subcommand.ts';
import { sweep } from './sweep.ts';
import { serveJobs } from './sweep-threads.ts';

const COMMANDS: readonly Subcommand[] = [
  serve,
  run,
  race,
  solve,
  sweep,
  setup,
  check,
  importMap,
  daily,
  board,
];

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return print(helpLines(COMMANDS));
  if (args.includes('--version')) return print([version]);
  const { command, operands, options } = parseArguments(args, COMMANDS);
  await command.run(operands, options);
}

function fail(error: Error): void {
  const wrongUsage = error instanceof UsageError;
  printError(`slipline: ${error.message}${wrongUsage ? '; see slipline --help' : ''}`);
  process.exitCode = wrongUsage ? 2 : 1;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no failure.
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

if (parentPort) serveJobs(parentPort);
else if (isRefereeProcess()) serveReferee();
else main(process.argv.slice(2)).catch(fail);
