import { paintCss } from '../../render/paints.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../../sim/car.ts';
import { centreOf, type Point, type Rect } from '../../sim/geometry.ts';
import { clamp, TAU, toRadians } from '../../sim/maths.ts';
import { MAP_COLOURS } from '../kit/track-map.ts';
import type { EditorState } from './editor-state.ts';
import type { DraftState } from './edits.ts';
import { handlesOf } from './handles.ts';
import { pointOf, pointsOf, rectOfItem } from './items.ts';
import { paintRoads, paintStretch } from './road-painter.ts';
import { planOf, stretchOf } from './road-plan.ts';
import { farCornerOf } from './tracing.tsx';

const INK = '#12161d';
const YELLOW = '#ffc933';
/** The ground beside a road. */
const VERGE = '#1b2622';
/** Units, within limits on the screen. */
const POINT_RADIUS = 16;
const MARKS = { error: '#ff5a4d', warning: '#ffab40' };
/** CSS pixels that grid lines keep apart. */
const MIN_GRID_GAP = 9;

/** Draws the map. It reads signals, so an effect round it redraws whenever one of them changes. */
export function paintMap(pen: CanvasRenderingContext2D, editor: EditorState): void {
  new Painter(pen, editor).paint();
}

class Painter {
  private readonly zoom: number;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly editor: EditorState,
  ) {
    this.zoom = editor.viewport.lens.value.zoom;
  }

  paint(): void {
    const { pen, editor } = this;
    const state = editor.document.shown.value;
    const { draft } = state;
    const { w, h } = editor.viewport.size.value;
    pen.clearRect(0, 0, w, h);
    pen.lineJoin = pen.lineCap = 'round';
    const plan = planOf(draft, editor.document.preview.value !== undefined);
    this.fill({ x: 0, y: 0, ...draft.size }, draft.roads ? VERGE : MAP_COLOURS.road);
    this.inUnits(() => paintRoads(pen, plan, this.zoom));
    for (const surface of draft.surfaces) this.fill(surface, MAP_COLOURS[surface.kind]);
    this.grid();
    this.picture();
    this.line(editor.provingLine.value, '#5fe08d99', 2);
    const hasOwnGates = draft.checkpoints.length > 0;
    if (!hasOwnGates)
      for (const gate of plan.gates)
        this.fill(gate, gate === plan.gates.at(-1) ? '#ffffffdd' : `${MAP_COLOURS.gate}88`);
    for (const gate of draft.checkpoints) this.fill(gate, `${MAP_COLOURS.gate}aa`);
    for (const wall of draft.walls) this.fill(wall, MAP_COLOURS.wall);
    this.line(editor.route.value, '#ffc93366', editor.roadWidth.value * this.zoom);
    draft.checkpoints.forEach((gate, index) => {
      const isFinish = index > 0 && index === draft.checkpoints.length - 1;
      this.badge(centreOf(gate), String(index + 1), isFinish ? '#fff' : MAP_COLOURS.gate, isFinish);
    });
    const start = draft.start ?? plan.start;
    if (start) this.car(start, toRadians(start.heading ?? 0));
    for (const { area, severity } of editor.problems.value) {
      if (!area) continue;
      const { x, y, w } = area;
      this.outline(area, MARKS[severity], [6, 5], 3);
      this.badge({ x: x + w + 9 / this.zoom, y: y - 9 / this.zoom }, '!', MARKS[severity]);
    }
    this.selection(state);
    if (editor.box.value) this.outline(editor.box.value, YELLOW, [4, 5], 0);
  }

  /** With the roads' points, and the handles that the tool in hand can pull. */
  private selection(state: DraftState): void {
    const { draft, selection } = state;
    const tool = this.editor.tool.value;
    const points = selection.filter((item) => item.list === 'points');
    this.inUnits(() => {
      for (const { road, index } of points)
        paintStretch(this.pen, stretchOf(draft, road, index), `${YELLOW}40`);
    });
    const radius = clamp(POINT_RADIUS * this.zoom, 2.5, 4.5);
    for (const item of pointsOf(draft)) this.dot(pointOf(draft, item), radius, '#fff');
    for (const item of selection) {
      if (item.list === 'points') this.dot(pointOf(draft, item), radius + 1.5, YELLOW);
      else this.outline(rectOfItem(draft, item), YELLOW, [], 0);
    }
    if (tool !== 'select' && !(tool === 'road' && points.length > 0)) return;
    for (const handle of handlesOf(state, this.zoom)) {
      if (handle.stalk) this.line([handle.stalk, handle], YELLOW, 1);
      this.dot(handle, handle.stalk ? 6 : 4, YELLOW, !handle.stalk);
    }
  }

  /** Over the road, so that it can still be seen once it has been traced. */
  private picture(): void {
    const picture = this.editor.picture.value;
    if (!picture) return;
    this.inUnits(() => {
      this.pen.globalAlpha = 1 - picture.fade;
      this.pen.drawImage(picture.image, picture.x, picture.y, picture.w, picture.h);
    });
    if (this.editor.tool.value !== 'picture') return;
    this.outline(picture, YELLOW, [], 0);
    this.dot(farCornerOf(picture), 6, YELLOW, true);
  }

  private inUnits(draw: () => void): void {
    const { pen } = this;
    const { x, y } = this.editor.viewport.toScreen({ x: 0, y: 0 });
    pen.save();
    pen.transform(this.zoom, 0, 0, this.zoom, x, y);
    draw();
    pen.restore();
  }

  /** On whole pixels, so that abutting rects show no seam and the thinnest still show. */
  private onScreen(rect: Rect): [number, number, number, number] {
    const { x, y } = this.editor.viewport.toScreen(rect);
    const [left, top] = [Math.floor(x), Math.floor(y)];
    return [
      left,
      top,
      Math.ceil(x + rect.w * this.zoom) - left,
      Math.ceil(y + rect.h * this.zoom) - top,
    ];
  }

  /** Begins a path round a rect, `pad` pixels outside it. */
  private trace(rect: Rect, pad: number): void {
    const { pen } = this;
    pen.beginPath();
    if (!rect.angle) {
      const [x, y, w, h] = this.onScreen(rect);
      pen.rect(x - pad, y - pad, w + 2 * pad, h + 2 * pad);
      return;
    }
    const { x, y } = this.editor.viewport.toScreen(centreOf(rect));
    const [w, h] = [rect.w, rect.h].map((side) => Math.max(1, side * this.zoom) + 2 * pad);
    pen.save();
    pen.translate(x, y);
    pen.rotate(toRadians(rect.angle));
    pen.rect(-w / 2, -h / 2, w, h);
    pen.restore();
  }

  private fill(rect: Rect, colour: string): void {
    this.trace(rect, 0);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  private outline(rect: Rect, colour: string, dashes: number[], pad: number): void {
    const { pen } = this;
    this.trace(rect, pad);
    pen.setLineDash(dashes);
    pen.strokeStyle = colour;
    pen.lineWidth = 2;
    pen.stroke();
    pen.setLineDash([]);
  }

  private line(points: readonly Point[], colour: string, width: number): void {
    const { pen } = this;
    pen.beginPath();
    for (const { x, y } of points.map((point) => this.editor.viewport.toScreen(point)))
      pen.lineTo(x, y);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }

  private grid(): void {
    const { w, h } = this.editor.document.shown.value.draft.size;
    let step = this.editor.grid.value;
    while (step * this.zoom < MIN_GRID_GAP) step *= 5;
    const colour = (at: number): string => (at % (5 * step) === 0 ? '#ffffff1c' : '#ffffff0b');
    const { viewport } = this.editor;
    const from = viewport.toGround({ x: 0, y: 0 });
    const to = viewport.toGround({ x: viewport.size.value.w, y: viewport.size.value.h });
    const first = (edge: number): number => step * Math.max(1, Math.ceil(edge / step));
    for (let x = first(from.x); x < Math.min(w, to.x); x += step)
      this.fill({ x, y: 0, w: 1e-9, h }, colour(x));
    for (let y = first(from.y); y < Math.min(h, to.y); y += step)
      this.fill({ x: 0, y, w, h: 1e-9 }, colour(y));
  }

  private dot(at: Point, radius: number, colour: string, isSquare = false): void {
    const { pen } = this;
    const { x, y } = this.editor.viewport.toScreen(at);
    pen.beginPath();
    if (isSquare) pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    else pen.arc(x, y, radius, 0, TAU);
    pen.fillStyle = colour;
    pen.strokeStyle = INK;
    pen.lineWidth = 1.5;
    pen.fill();
    pen.stroke();
  }

  private badge(at: Point, text: string, colour: string, isSquare = false): void {
    const { pen } = this;
    const { x, y } = this.editor.viewport.toScreen(at);
    this.dot(at, 8 + text.length, colour, isSquare);
    pen.fillStyle = INK;
    pen.font = '700 11px system-ui, sans-serif';
    pen.textAlign = 'center';
    pen.fillText(text, x, y + 4);
  }

  private car(at: Point, heading: number): void {
    const { pen } = this;
    const { x, y } = this.editor.viewport.toScreen(at);
    const scale = Math.max(0.7, this.zoom);
    pen.save();
    pen.translate(x, y);
    pen.rotate(heading);
    pen.scale(scale, scale);
    pen.fillStyle = paintCss(0);
    pen.fill(
      new Path2D(`M${-HALF_LENGTH} ${-HALF_WIDTH}H${HALF_LENGTH}V${HALF_WIDTH}H${-HALF_LENGTH}Z`),
    );
    pen.fillStyle = '#fff';
    pen.fill(new Path2D('M10 0 0-4.5 2 0 0 4.5Z'));
    pen.restore();
  }
}
