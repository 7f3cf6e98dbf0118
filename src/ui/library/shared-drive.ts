import { parseDrive } from '../../formats/drive-file.ts';
import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import { closeDialog, showDialog } from './dialog.ts';
import { driveFacts, headlineOf } from './drive-facts.ts';
import { watch } from './replay-bar.ts';
import { verify } from './verify.ts';

export async function openDrive(app: App, data: unknown): Promise<void> {
  const review = await verify(parseDrive(data));
  app.sharedLap.value = review.bests.standing;
  const race = (): void => {
    closeDialog();
    app.game.challenge(
      { name: headlineOf(review).figure, bests: review.bests },
      review.drive.setup,
    );
  };
  const actions = h(
    'div',
    { class: 'actions' },
    (review.bests.standing || review.bests.score) &&
      button(review.bests.standing ? 'Race its ghost' : 'Beat it', race, { class: 'primary' }),
    button('Watch', () => watch(app, review)),
  );
  showDialog(app, 'A shared drive', ...driveFacts(review), actions);
}
