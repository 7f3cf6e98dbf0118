import type { App } from '../../app/app.ts';
import { isCustom, titleOf } from '../../formats/built-in-tracks.ts';
import { parseDrive } from '../../formats/drive-file.ts';
import { featuredLapOf } from '../../formats/featured-lap.ts';
import type { Best } from '../../race/bests.ts';
import { featuredIn } from '../../race/review.ts';
import { closeDialog, showDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { formatBest } from '../kit/format.ts';
import { watch } from '../replay/replay-bar.ts';
import { verify } from '../replay/verify.ts';
import { driveFacts } from './drive-facts.ts';

export async function openDrive(app: App, data: unknown): Promise<void> {
  const review = await verify(parseDrive(data));
  const { scenario } = review.drive;
  const featured = featuredIn(review, featuredLapOf(data));
  app.sharedLap.value = review.bests.standing;
  const race = (target: Best): void => {
    const where = isCustom(scenario.track) ? ` on ${titleOf(scenario.track)}` : '';
    // A score is made of all its laps, so their ghosts come with it.
    const bests = target.kind === 'score' ? review.bests : { [target.kind]: target };
    closeDialog();
    app.game.challenge({ name: formatBest(target) + where, bests }, scenario);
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
