import type { Option, Subcommand } from './subcommand.ts';

const COLUMN = 32;

export function helpLines(commands: readonly Subcommand[]): string[] {
  return [
    ...commands.flatMap(describe),
    row('slipline --help', 'Show this text'),
    row('slipline --version', 'Show the version'),
    '',
    'Exit status: 0 fine, 1 refused or failed, 2 wrong usage.',
  ];
}

function describe({ name, operands, options, help }: Subcommand): string[] {
  const usage = ['slipline', name, ...operands].filter(Boolean).join(' ');
  return [row(usage, help), ...Object.entries(options).map(describeOption), ''];
}

function describeOption([name, { value = '', help }]: [string, Option]): string {
  return row(`  --${name} ${value}`, help);
}

function row(usage: string, help: string): string {
  return `${usage.padEnd(COLUMN)}  ${help}`;
}
