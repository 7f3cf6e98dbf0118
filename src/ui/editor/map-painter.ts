import { paintCss } from '../../render/paints.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../../sim/car.ts';
import { centreOf, type Point, type Rect } from '../../sim/geometry.ts';
import { TAU, toRadians } from '../../sim/maths.ts';
import { MAP_COLOURS } from '../kit/track-map.ts';
import type { EditorState } from './editor-state.ts';
import { boundsOf } from './edits.ts';
import { handlesOf } from './handles.ts';

const INK = '#12161d';
const YELLOW = '#ffc933';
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
    const sheet = editor.document.shown.value;
    const { draft } = sheet;
    const { w, h } = editor.viewport.size.value;
    pen.clearRect(0, 0, w, h);
    pen.lineJoin = pen.lineCap = 'round';
    this.fill({ x: 0, y: 0, ...draft.size }, MAP_COLOURS.road);
    for (const surface of draft.surfaces) this.fill(surface, MAP_COLOURS[surface.kind]);
    this.grid();
    this.line(editor.provingLine.value, '#5fe08d99', 2);
    for (const gate of draft.checkpoints) this.fill(gate, `${MAP_COLOURS.gate}aa`);
    for (const wall of draft.walls) this.fill(wall, MAP_COLOURS.wall);
    this.line(editor.route.value, '#ffc93366', editor.roadWidth.value * this.zoom);
    draft.checkpoints.forEach((gate, index) => {
      const isFinish = index > 0 && index === draft.checkpoints.length - 1;
      this.badge(centreOf(gate), String(index + 1), isFinish ? '#fff' : MAP_COLOURS.gate, isFinish);
    });
    if (draft.start) this.car(draft.start, toRadians(draft.start.heading ?? 0));
    for (const { area, severity } of editor.problems.value) {
      if (!area) continue;
      this.outline(area, MARKS[severity], [6, 5], 3);
      this.badge(
        { x: area.x + area.w + 9 / this.zoom, y: area.y - 9 / this.zoom },
        '!',
        MARKS[severity],
      );
    }
    for (const item of sheet.selection) this.outline(boundsOf(draft, item), YELLOW, [], 0);
    if (editor.box.value) this.outline(editor.box.value, YELLOW, [4, 5], 0);
    if (editor.tool.value === 'select')
      for (const handle of handlesOf(sheet, this.zoom)) this.dot(handle, 4.5, YELLOW);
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

  private fill(rect: Rect, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(...this.onScreen(rect));
  }

  private outline(rect: Rect, colour: string, dashes: number[], pad: number): void {
    const { pen } = this;
    const [x, y, w, h] = this.onScreen(rect);
    pen.setLineDash(dashes);
    pen.strokeStyle = colour;
    pen.lineWidth = 2;
    pen.strokeRect(x - pad, y - pad, w + 2 * pad, h + 2 * pad);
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
    for (let x = step; x < w; x += step) this.fill({ x, y: 0, w: 1e-9, h }, colour(x));
    for (let y = step; y < h; y += step) this.fill({ x: 0, y, w, h: 1e-9 }, colour(y));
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
