// A picture to trace over. It belongs to the page: it is not saved or shared with the track.

import type { JSX } from 'preact';
import { distance, type Point } from '../../sim/geometry.ts';
import { Button, NumberInput } from '../kit/controls.tsx';
import type { EditorState, Picture } from './editor-state.ts';
import type { Gesture, Press } from './gesture.ts';
import { FIELD_NAMES } from './wording.ts';

/** Units. */
const LEAST_WIDTH = 20;

function change({ picture }: EditorState, fields: Partial<Picture>): void {
  const now = picture.peek();
  if (!now) return;
  const next = { ...now, ...fields };
  const w = Math.max(LEAST_WIDTH, next.w);
  picture.value = { ...next, w, h: (w * now.h) / now.w };
}

/** The corner whose handle scales it. */
export function farCornerOf({ x, y, w, h }: Picture): Point {
  return { x: x + w, y: y + h };
}

export function beginMovingPicture(editor: EditorState, press: Press): Gesture | undefined {
  const from = editor.picture.peek();
  if (!from) return undefined;
  const isScaling = distance(farCornerOf(from), press) <= 2 * press.reach;
  return {
    move({ x, y }) {
      const scale = Math.max((x - from.x) / from.w, (y - from.y) / from.h);
      const place = { x: from.x + x - press.x, y: from.y + y - press.y };
      change(editor, isScaling ? { w: from.w * scale } : place);
    },
    end() {},
  };
}

/** It begins as large as fits on the ground. */
async function load(editor: EditorState, file: File): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const { size } = editor.document.draft.peek();
    const scale = Math.min(size.w / image.width, size.h / image.height);
    const [w, h] = [image.width * scale, image.height * scale];
    editor.picture.value = { image, x: (size.w - w) / 2, y: (size.h - h) / 2, w, h, fade: 0.5 };
  } catch {
    editor.notices.flash(`${file.name} is not a picture that this browser can show.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function choose(editor: EditorState): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*' });
  input.addEventListener('change', () => input.files?.[0] && load(editor, input.files[0]));
  input.click();
}

export function PictureFields({ editor }: { editor: EditorState }): JSX.Element {
  const { tool } = editor;
  const picture = editor.picture.value;
  const isMoving = tool.value === 'picture';
  const toggleMoving = (): void => {
    tool.value = isMoving ? 'road' : 'picture';
  };
  const remove = (): void => {
    if (isMoving) toggleMoving();
    editor.picture.value = undefined;
  };
  return (
    <section class="fields" aria-label="Tracing">
      <Button class="whole" onClick={picture ? remove : () => choose(editor)}>
        {picture ? 'Remove the picture' : 'Trace a picture…'}
      </Button>
      {picture && (
        <>
          {(['x', 'y', 'w'] as const).map((key) => (
            <label>
              {`Picture ${key === 'w' ? 'width' : FIELD_NAMES[key]}`}
              <NumberInput
                step={10}
                value={Math.round(picture[key])}
                onChange={({ currentTarget: { valueAsNumber } }) =>
                  change(editor, Number.isNaN(valueAsNumber) ? {} : { [key]: valueAsNumber })
                }
              />
            </label>
          ))}
          <label>
            Fade
            <input
              type="range"
              max={0.9}
              step={0.05}
              value={picture.fade}
              onInput={({ currentTarget }) => change(editor, { fade: currentTarget.valueAsNumber })}
            />
          </label>
          <Button class="whole" aria-pressed={isMoving} onClick={toggleMoving}>
            Move and scale it
          </Button>
        </>
      )}
    </section>
  );
}
