import { isCustom, titleOf } from '../../formats/built-in-tracks.ts';
import { parseDrive } from '../../formats/drive-file.ts';
import { featuredLapOf } from '../../formats/featured-lap.ts';
import type { Best } from '../../play/bests.ts';
import { featuredIn } from '../../play/review.ts';
import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import { formatBest } from '../format.ts';
import { closeDialog, showDialog } from './dialog.ts';
import { driveFacts } from './drive-facts.ts';
import { watch } from './replay-bar.ts';
import { verify } from './verify.ts';

export async function openDrive(app: App, data: unknown): Promise<void> {
  const review = await verify(parseDrive(data));
  const { setup } = review.drive;
  const featured = featuredIn(review, featuredLapOf(data));
  app.sharedLap.value = review.bests.standing;
  const race = (target: Best): void => {
    const where = isCustom(setup.track) ? ` on ${titleOf(setup.track)}` : '';
    // A score is made of all its laps, so their ghosts come with it.
    const bests = target.kind === 'score' ? review.bests : { [target.kind]: target };
    closeDialog();
    app.game.challenge({ name: formatBest(target) + where, bests }, setup);
  };
  const actions = h(
    'div',
    { class: 'actions' },
    featured &&
      button(review.bests.standing ? 'Race its ghost' : 'Beat it', () => race(featured), {
        class: 'primary',
      }),
    button('Watch', () => watch(app, review)),
  );
  showDialog(app, 'A shared drive', ...driveFacts(review, featured), actions);
}
