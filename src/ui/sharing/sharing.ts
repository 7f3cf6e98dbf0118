import type { App } from '../../app/app.ts';
import type { Drive } from '../../formats/drive.ts';
import { driveToJson } from '../../formats/drive-file.ts';
import { withFeaturedLap } from '../../formats/featured-lap.ts';
import { type Link, toFragment } from '../../formats/link.ts';
import type { Best } from '../../race/bests.ts';
import { latestDrive } from '../../race/latest-drive.ts';
import { featuredIn } from '../../race/review.ts';
import { type Copy, copyNow, withClipboard } from '../kit/clipboard.ts';
import { showDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { download } from '../kit/download.ts';
import { verify } from '../replay/verify.ts';
import { driveFacts, figureOf } from './drive-facts.ts';

/** Characters past which chat and mail programs tend to cut a link. */
const LONG_LINK = 2000;

/** A field with the link, which is copied at once, and buttons to copy it again or save a file. */
export function linkBox(link: Link, save: () => void, ...more: HTMLElement[]): HTMLElement[] {
  return linkBoxWith(copyNow, link, save, ...more);
}

function linkBoxWith(
  firstCopy: Copy,
  link: Link,
  save: () => void,
  ...more: HTMLElement[]
): HTMLElement[] {
  const address = new URL(location.pathname + toFragment(link), location.href).href;
  const field = h('input', {
    readonly: true,
    value: address,
    'aria-label': 'Link',
    focus: () => field.select(),
  });
  const status = h('p', { role: 'status' });
  const copyBy = async (copy: Copy): Promise<void> => {
    const advice = address.length > LONG_LINK ? ' It is long, so a file may travel better.' : '';
    try {
      await copy(address);
      status.textContent = `Link copied.${advice}`;
    } catch {
      status.textContent = `Copy the link from the box.${advice}`;
    }
  };
  copyBy(firstCopy);
  const actions = h(
    'div',
    { class: 'actions' },
    button('Copy', () => copyBy(copyNow), { class: 'primary' }),
    button('Save file', save),
    ...more,
  );
  return [field, status, actions];
}

/** Call it within the click. Both ends of the link are told of `chosen`, one of the drive's bests. */
export function shareDrive(app: App, drive: Drive, chosen?: Best): Promise<void> {
  const lap = chosen?.kind === 'score' ? undefined : chosen?.lap;
  return withClipboard((copy) => showLink(app, drive, copy, lap));
}

export async function shareLatest(app: App, copy: Copy): Promise<void> {
  const drive = latestDrive(app.game, true);
  if (drive) await showLink(app, drive, copy);
  else app.notices.tell('Drive first, and it can be shared as a link.');
}

async function showLink(app: App, drive: Drive, copy: Copy, lap?: number): Promise<void> {
  const review = await verify(drive);
  const featured = featuredIn(review, lap);
  const toJson = (style: 'readable' | 'packed'): object =>
    withFeaturedLap(driveToJson(drive, style), lap);
  const name = `${drive.scenario.track.name}-${figureOf(review, featured)}.drive.json`;
  const save = (): void => download(name, JSON.stringify(toJson('readable')));
  showDialog(
    app,
    'Share this drive',
    ...driveFacts(review, featured),
    ...linkBoxWith(copy, { kind: 'drive', data: toJson('packed') }, save),
  );
}
