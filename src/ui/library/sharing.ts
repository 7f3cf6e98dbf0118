import type { Drive } from '../../formats/drive.ts';
import { driveToJson } from '../../formats/drive-file.ts';
import { type Link, toFragment } from '../../formats/link.ts';
import { latestDrive } from '../../play/latest-drive.ts';
import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import { showDialog } from './dialog.ts';
import { download } from './download.ts';
import { driveFacts, headlineOf } from './drive-facts.ts';
import { verify } from './verify.ts';

/** Characters past which chat and mail programs tend to cut a link. */
const LONG_LINK = 2000;

/** A field with the link, which is copied at once, and buttons to copy it again or save a file. */
export function linkBox(link: Link, save: () => void, ...more: HTMLElement[]): HTMLElement[] {
  const address = new URL(location.pathname + toFragment(link), location.href).href;
  const field = h('input', {
    readonly: true,
    value: address,
    'aria-label': 'Link',
    focus: () => field.select(),
  });
  const status = h('p', { role: 'status' });
  const copy = async (): Promise<void> => {
    const advice = address.length > LONG_LINK ? ' It is long, so a file may travel better.' : '';
    try {
      await navigator.clipboard.writeText(address);
      status.textContent = `Link copied.${advice}`;
    } catch {
      status.textContent = `Copy the link from the box.${advice}`;
    }
  };
  copy();
  const actions = h(
    'div',
    { class: 'actions' },
    button('Copy', copy, { class: 'primary' }),
    button('Save file', save),
    ...more,
  );
  return [field, status, actions];
}

export async function shareDrive(app: App, drive: Drive): Promise<void> {
  const review = await verify(drive);
  const name = `${drive.setup.track.name}-${headlineOf(review).figure}.drive.json`;
  const save = (): void => download(name, JSON.stringify(driveToJson(drive, 'readable')));
  showDialog(
    app,
    'Share this drive',
    ...driveFacts(review),
    ...linkBox({ kind: 'drive', data: driveToJson(drive) }, save),
  );
}

export async function shareLatest(app: App): Promise<void> {
  const drive = latestDrive(app.game, true);
  if (drive) await shareDrive(app, drive);
  else app.notices.tell('Drive first, and it can be shared as a link.');
}
