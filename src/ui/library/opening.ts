import { isBackup } from '../../formats/backup-file.ts';
import { checkSize, parseJson } from '../../formats/json.ts';
import { LIMITS } from '../../formats/limits.ts';
import { type LinkKind, parseLink } from '../../formats/link.ts';
import { Refusal } from '../../formats/refusal.ts';
import { isObject, shorten } from '../../formats/schema.ts';
import { isTiledJson, isTiledXml } from '../../formats/tiled/detect.ts';
import type { App } from '../app.ts';
import { importBackup } from './backup.ts';
import { closeDialog } from './dialog.ts';
import { openDrive } from './shared-drive.ts';
import { openSetup, openTuning } from './shared-setup.ts';

/** Bytes at the start of a large file that must show it to be a backup before the rest is read. */
const BACKUP_HEAD = 4096;

async function openTrack(app: App, data: unknown, source: string): Promise<void> {
  await (await import('../tracks/incoming.ts')).openTrack(app, data, source);
}

type Opener = (app: App, data: unknown, source: string) => void | Promise<void>;

const LINK_OPENERS: Record<LinkKind, Opener> = {
  drive: openDrive,
  setup: openSetup,
  track: openTrack,
};

function openerFor(data: unknown): Opener {
  if (!isObject(data)) throw new Refusal('', 'must hold one track, tuning, drive or backup');
  if (isBackup(data)) return importBackup;
  if ('inputs' in data) return openDrive;
  return 'checkpoints' in data || 'walls' in data ? openTrack : openTuning;
}

async function reporting(
  { notices }: App,
  source: string,
  open: () => void | Promise<void>,
): Promise<void> {
  try {
    await open();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
    closeDialog();
    notices.warn(`${source}: ${error.message}`);
  }
}

export function openFile(app: App, file: File): Promise<void> {
  return reporting(app, shorten(file.name), async () => {
    const looksLikeBackup = (await file.slice(0, BACKUP_HEAD).text()).includes('"backup"');
    checkSize(file.size, looksLikeBackup ? LIMITS.backupBytes : LIMITS.bytes);
    const text = await file.text();
    const data = isTiledXml(text) ? undefined : parseJson(text);
    if (!isBackup(data)) checkSize(file.size);
    if (data === undefined || isTiledJson(data)) {
      await (await import('../tracks/incoming.ts')).openTiled(app, text, file.name);
    } else {
      await openerFor(data)(app, data, shorten(file.name));
    }
  });
}

export async function openLink(app: App, fragment: string): Promise<void> {
  const trackBefore = app.game.track.value;
  await reporting(app, 'This link cannot be opened', () => {
    const { kind, data } = parseLink(fragment);
    return LINK_OPENERS[kind](app, data, 'This link');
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
