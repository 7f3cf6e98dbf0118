import { contentsOfFile, contentsOfLink } from '../formats/contents.ts';
import type { FileKind, Wanted } from '../formats/file-kinds.ts';
import { InputError } from '../formats/input-error.ts';
import { shorten } from '../formats/schema.ts';
import { closeDialog } from '../ui/kit/dialog.ts';
import { importBackup } from '../ui/records/import-report.tsx';
import { openDrive } from '../ui/sharing/shared-drive.ts';
import { openSetup, openTuning } from '../ui/sharing/shared-setup.ts';
import type { App } from './app.ts';

async function openTrack(app: App, data: unknown, source: string): Promise<void> {
  await (await import('./incoming-tracks.ts')).openTrack(app, data, source);
}

async function openMap(app: App, text: unknown, fileName: string): Promise<void> {
  await (await import('./incoming-tracks.ts')).openTiled(app, text as string, fileName);
}

type Opener = (app: App, data: unknown, source: string) => void | Promise<void>;

const OPENERS = {
  track: openTrack,
  draft: openTrack,
  map: openMap,
  drive: openDrive,
  tuning: openTuning,
  setup: openSetup,
  backup: importBackup,
} satisfies Partial<Record<FileKind, Opener>>;

const WANTED: Wanted<keyof typeof OPENERS> = {
  name: 'something that the game opens',
  kinds: Object.keys(OPENERS) as (keyof typeof OPENERS)[],
};

async function reporting(
  { notices }: App,
  source: string,
  open: () => void | Promise<void>,
): Promise<void> {
  try {
    await open();
  } catch (error) {
    // The player pressed Cancel.
    if (error instanceof DOMException && error.name === 'AbortError') return;
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    closeDialog();
    notices.warn(`${source}: ${error.message}`);
  }
}

export function openFile(app: App, file: File): Promise<void> {
  const source = shorten(file.name);
  return reporting(app, source, async () => {
    const { kind, data } = await contentsOfFile(file, WANTED);
    // A map is named after its file.
    await OPENERS[kind](app, data, kind === 'map' ? file.name : source);
  });
}

export async function openLink(app: App, fragment: string): Promise<void> {
  const trackBefore = app.game.track.value;
  await reporting(app, 'This link cannot be opened', () => {
    const { kind, data } = contentsOfLink(fragment, WANTED);
    return OPENERS[kind](app, data, 'This link');
  });
  // The link stays in the address, for a reload, while its card is open or its track is driven.
  const forget = (): void => {
    if (location.hash === fragment)
      history.replaceState(null, '', location.pathname + location.search);
  };
  const dialog = document.querySelector('dialog');
  const track = app.game.track.value;
  if (dialog) dialog.addEventListener('close', forget);
  else if (track === trackBefore) forget();
  else {
    const stop = app.game.track.subscribe((now) => {
      if (now === track) return;
      forget();
      stop();
    });
  }
}
