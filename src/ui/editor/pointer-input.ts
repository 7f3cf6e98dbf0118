import { distance, type Point } from '../../sim/geometry.ts';
import type { EditorState } from './editor-state.ts';
import type { Gesture } from './gesture.ts';
import { TOOLS } from './tools.ts';

/** CSS pixels that a pointer may stray in a click, and may miss a target by. */
const SLACK = 4;
const MOUSE_REACH = 8;
const FINGER_REACH = 16;
/** Of the wheel's pixels. */
const ZOOM_RATE = 0.0015;

function middle(points: Point[]): Point {
  const sum = (axis: 'x' | 'y'): number => points.reduce((total, point) => total + point[axis], 0);
  return { x: sum('x') / points.length, y: sum('y') / points.length };
}

/** One pointer works the tool in hand. A second one drops that, and the two pan and zoom. */
export function listenToPointers(canvas: HTMLCanvasElement, editor: EditorState): void {
  const { viewport, document } = editor;
  const pointers = new Map<number, Point>();
  let active: { gesture: Gesture; from: Point; hasMoved: boolean } | undefined;
  const placeOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const drop = (): void => {
    active = editor.dropGesture = document.preview.value = editor.box.value = undefined;
    editor.route.value = [];
  };

  canvas.addEventListener('pointerdown', (event) => {
    const from = placeOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, from);
    drop();
    if (pointers.size > 1 || event.button !== 0) return;
    const reach =
      (event.pointerType === 'mouse' ? MOUSE_REACH : FINGER_REACH) / viewport.lens.peek().zoom;
    const press = {
      ...viewport.toGround(from),
      reach,
      adds: event.shiftKey || editor.selectsSeveral.peek(),
    };
    const gesture = TOOLS[editor.tool.peek()].begin?.(editor, press);
    active = gesture && { gesture, from, hasMoved: false };
    editor.dropGesture = active && drop;
  });

  canvas.addEventListener('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = [...pointers.values()];
    const now = [...pointers.set(event.pointerId, placeOf(event)).values()];
    if (active) {
      active.hasMoved ||= distance(active.from, now[0]) > SLACK;
      if (active.hasMoved) active.gesture.move(viewport.toGround(now[0]));
    } else {
      const spread =
        now.length > 1 ? distance(now[0], now[1]) / Math.max(1, distance(before[0], before[1])) : 1;
      viewport.carry(middle(before), middle(now), spread);
    }
  });

  const lift = (event: PointerEvent): void => {
    pointers.delete(event.pointerId);
    if (event.type === 'pointerup') active?.gesture.end(active.hasMoved);
    drop();
  };
  canvas.addEventListener('pointerup', lift);
  canvas.addEventListener('pointercancel', lift);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    viewport.carry(placeOf(event), placeOf(event), Math.exp(-ZOOM_RATE * pixels));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}
