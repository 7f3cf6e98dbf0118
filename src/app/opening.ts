// Hands what a file or a link holds to whatever opens it.

import { contentsOfFile, contentsOfLink } from '../formats/contents.ts';
import type { FileKind, Wanted } from '../formats/file-kinds.ts';
import { InputError } from '../formats/input-error.ts';
import { shorten } from '../formats/schema.ts';
import { parseSetup } from '../formats/setup-file.ts';
import type { App, Parts } from './app.ts';
import { importBackup } from './backups.tsx';
import { openDrive } from './drives.tsx';
import { offerSetup, setupOfTuning } from './setups.ts';

/** Says, through signals, whether what was opened is still on show. */
export type IsOnShow = () => boolean;

type Opener = (app: App, data: unknown, source: string) => IsOnShow | Promise<IsOnShow | undefined>;

const incoming = (): Promise<typeof import('./incoming-tracks.tsx')> =>
  import('./incoming-tracks.tsx');
const openTrack: Opener = async (app, data, source) =>
  (await incoming()).openTrack(app, data, source);

const OPENERS = {
  track: openTrack,
  draft: openTrack,
  map: async (app, text, fileName) =>
    void (await (await incoming()).openTiled(app, text as string, fileName)),
  drive: openDrive,
  tuning: (app, data, source) => offerSetup(app, setupOfTuning(data, source, app.race.mode.value)),
  setup: (app, data) => offerSetup(app, parseSetup(data)),
  backup: async (app, data) => void (await importBackup(app, data)),
} satisfies Partial<Record<FileKind, Opener>>;

const WANTED: Wanted<keyof typeof OPENERS> = {
  name: 'something that the game opens',
  kinds: Object.keys(OPENERS) as (keyof typeof OPENERS)[],
};

async function reporting(
  { notices }: Parts<'notices'>,
  source: string,
  open: () => ReturnType<Opener>,
): Promise<IsOnShow | undefined> {
  try {
    return await open();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    // An AbortError is the player's own Cancel.
    if (error.name !== 'AbortError') notices.warn(`${source}: ${error.message}`);
    return undefined;
  }
}

export async function openFile(app: App, file: File): Promise<void> {
  const source = shorten(file.name);
  await reporting(app, source, async () => {
    const { kind, data } = await contentsOfFile(file, WANTED);
    // A map is named after its file.
    return OPENERS[kind](app, data, kind === 'map' ? file.name : source);
  });
}

export function openLink(app: App, fragment: string): Promise<IsOnShow | undefined> {
  return reporting(app, 'This link cannot be opened', () => {
    const { kind, data } = contentsOfLink(fragment, WANTED);
    return OPENERS[kind](app, data, 'This link');
  });
}
