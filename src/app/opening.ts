// Hands what a file or a link holds to whatever opens it.

import { type Contents, contentsOfFile, contentsOfLink } from '../formats/contents.ts';
import { type FileKind, isImported, type OutlineKind, type Wanted } from '../formats/file-kinds.ts';
import { noteOnContents } from '../formats/format-notes.ts';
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

const A_LINK = 'This link';

const openTrack: Opener = async (app, data, source) =>
  (await import('./incoming-tracks.ts')).openTrack(app, data, source);

const outlineOpener =
  (kind: OutlineKind): Opener =>
  async (app, text, fileName) => {
    const { openOutline } = await import('./incoming-outline.tsx');
    return void (await openOutline(app, kind, text as string, fileName));
  };

const OPENERS = {
  track: openTrack,
  draft: openTrack,
  map: async (app, text, fileName) =>
    void (await (await import('./incoming-tiled.tsx')).openTiled(app, text as string, fileName)),
  csv: outlineOpener('csv'),
  geojson: outlineOpener('geojson'),
  gpx: outlineOpener('gpx'),
  svg: outlineOpener('svg'),
  drive: openDrive,
  challenge: async (app, text, source) =>
    (await import('./challenges.tsx')).openChat(app, text as string, source !== A_LINK),
  tuning: (app, data, source) =>
    offerSetup(app, setupOfTuning(data, source, app.race.vehicle.value)),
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

async function open(
  app: App,
  contents: Contents<keyof typeof OPENERS>,
  source: string,
): Promise<IsOnShow | undefined> {
  const isOnShow = await OPENERS[contents.kind](app, contents.data, source);
  const note = noteOnContents(contents);
  if (note) app.notices.hold(`${source}: ${note}`);
  return isOnShow;
}

export async function openFile(app: App, file: File): Promise<void> {
  const source = shorten(file.name);
  await reporting(app, source, async () => {
    const contents = await contentsOfFile(file, WANTED);
    // What is imported is named after its file.
    return open(app, contents, isImported(contents.kind) ? file.name : source);
  });
}

export function openLink(app: App, fragment: string): Promise<IsOnShow | undefined> {
  return reporting(app, 'This link cannot be opened', () =>
    open(app, contentsOfLink(fragment, WANTED), A_LINK),
  );
}
