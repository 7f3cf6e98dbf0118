import { checkSize, parseJson } from '../formats/json.ts';
import { Refusal } from '../formats/refusal.ts';
import { isObject, shorten } from '../formats/schema.ts';
import { parseTrack } from '../formats/track-file.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import type { Game } from '../play/game.ts';
import { button, h } from './dom.ts';
import type { Notices } from './notices.ts';

function open(data: unknown, game: Game, notices: Notices): void {
  if (isObject(data) && ('checkpoints' in data || 'walls' in data)) {
    game.chooseTrack(parseTrack(data));
  } else {
    game.tune(parseTuning(data, game.mode.parameters));
    notices.tell('Tuning loaded.');
  }
}

/** A button that picks a file; one dropped anywhere on the page opens too. */
export function fileOpener(game: Game, notices: Notices): HTMLElement {
  const read = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      checkSize(file.size);
      open(parseJson(await file.text()), game, notices);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      notices.warn(`${shorten(file.name)}: ${error.message}`);
    }
  };
  const input = h('input', { type: 'file', hidden: true });
  input.addEventListener('change', async () => {
    await read(input.files?.[0]);
    // Otherwise picking the same file after editing it would do nothing.
    input.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    read(event.dataTransfer?.files[0]);
  });
  return h(
    'span',
    {},
    button('Open file', () => input.click(), { class: 'quiet' }),
    input,
  );
}
