import type { Pen } from '../../../render/kit/pen.ts';
import type { Size } from '../../../sim/geometry.ts';
import type { Subject, Widget } from '../../../ui/hud/widget.ts';
import { h } from '../../../ui/kit/dom.ts';
import { latestRows, type Row } from '../rules/rows.ts';
import { HISTORY, type Sample, sampleAt } from '../rules/state.ts';
import { SLACK } from '../rules/stepping.ts';
import { labOf } from './readouts.ts';

interface Chart {
  title: string;
  /** The x series, drawn solid, and the y series, drawn dashed. */
  series: readonly [keyof Sample, keyof Sample];
  wraps: boolean;
}

const CHARTS: readonly Chart[] = [
  { title: 'Position', series: ['x', 'y'], wraps: true },
  { title: 'Velocity', series: ['vx', 'vy'], wraps: false },
];
const COLOURS = ['#43d9f0', '#ffc933'];
const DASHES = [[], [3, 2.5]];
const [PANEL, AXIS, MUTED] = ['#1b212b', '#4a566b', '#a3aec0'];
/** CSS pixels: a line of text, and the room for the scale's numbers. */
const LINE = 13;
const GUTTER = 30;
/** The fewest steps that the width stands for. */
const MIN_SPAN = 10;

function drawLegend(pen: Pen, { title, series }: Chart, width: number): void {
  pen.textAlign = 'left';
  pen.fillStyle = MUTED;
  pen.fillText(`${title} by step`, 0, LINE / 2);
  for (let axis = 0; axis < 2; axis++) {
    const left = width - 62 + 33 * axis;
    pen.fillStyle = pen.strokeStyle = COLOURS[axis];
    pen.setLineDash(DASHES[axis]);
    pen.beginPath();
    pen.moveTo(left, LINE / 2);
    pen.lineTo(left + 14, LINE / 2);
    pen.stroke();
    pen.fillText(series[axis], left + 16, LINE / 2);
  }
}

/** From 10,000 up, a scale ends on whole thousands or millions, so that its label is exact and fits. */
function scaleEnd(value: number): { value: number; label: string } {
  const size = Math.abs(value);
  const [unit, suffix] = size > 999_000 ? [1e6, 'M'] : size > 9999 ? [1e3, 'k'] : [1, ''];
  const count = Math.sign(value) * Math.ceil(size / unit);
  return { value: count * unit, label: `${count}${suffix}` };
}

function drawChart(pen: Pen, chart: Chart, rows: Row[], ground: Size, box: Size): void {
  const values = rows.flatMap((row) => chart.series.map((key) => row[key]));
  const least = scaleEnd(chart.wraps ? 0 : Math.min(-1, ...values));
  const most = scaleEnd(chart.wraps ? Math.max(ground.w, ground.h) : Math.max(1, ...values));
  const [low, high] = [least.value, most.value];
  const [top, bottom] = [LINE + 4, box.h - 6];
  const stride = (box.w - GUTTER - 6) / Math.max(MIN_SPAN, rows.length - 1);
  const yOf = (value: number): number => bottom - ((value - low) / (high - low)) * (bottom - top);

  drawLegend(pen, chart, box.w);
  pen.fillStyle = PANEL;
  pen.fillRect(GUTTER, top - 3, box.w - GUTTER, bottom - top + 6);
  pen.fillStyle = AXIS;
  pen.fillRect(GUTTER, Math.round(yOf(0)), box.w - GUTTER, 1);
  pen.fillStyle = MUTED;
  pen.textAlign = 'right';
  pen.fillText(most.label, GUTTER - 3, top + 2);
  pen.fillText(least.label, GUTTER - 3, bottom - 1);

  chart.series.forEach((key, axis) => {
    pen.fillStyle = pen.strokeStyle = COLOURS[axis];
    pen.setLineDash(DASHES[axis]);
    pen.beginPath();
    let expected = Number.NaN;
    rows.forEach((row, at) => {
      const [x, y] = [GUTTER + 3 + stride * at, yOf(row[key])];
      // The line breaks where the body went over an edge.
      if (chart.wraps && Math.abs(row[key] - expected) > SLACK) pen.moveTo(x, y);
      else pen.lineTo(x, y);
      expected = row[key] + (axis === 0 ? row.vx : row.vy);
      if (stride > 5 || at === rows.length - 1) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
    });
    pen.stroke();
  });
}

/** Position and velocity against the step, over the whole of the state's history. */
export function plot(subject: Subject): Widget {
  const label = 'Position and velocity against the step';
  const canvas = h('canvas', { role: 'img', 'aria-label': label });
  const element = h('div', { class: 'lab-plot', 'data-hud': 'plot' }, canvas);
  const pen = canvas.getContext('2d') as Pen;
  const box: Size = { w: 0, h: 0 };
  let drawn = '';

  const draw = (): void => {
    const world = labOf(subject);
    const rows = latestRows(world, HISTORY);
    pen.clearRect(0, 0, box.w, box.h * CHARTS.length);
    pen.font = '10px system-ui, sans-serif';
    pen.textBaseline = 'middle';
    pen.lineWidth = 1.5;
    CHARTS.forEach((chart, index) => {
      pen.save();
      pen.translate(0, index * box.h);
      drawChart(pen, chart, rows, world.course.track.size, box);
      pen.restore();
    });
  };

  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!element.isConnected) return observer.disconnect();
    box.w = contentRect.width;
    box.h = contentRect.height / CHARTS.length;
    canvas.width = Math.round(contentRect.width * devicePixelRatio);
    canvas.height = Math.round(contentRect.height * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    draw();
  });
  observer.observe(element);

  const update = (): void => {
    const { state } = labOf(subject);
    const { x, y, vx, vy } = sampleAt(state, state.step);
    const latest = `${state.step} ${x} ${y} ${vx} ${vy} ${state.experiment}`;
    if (latest !== drawn) draw();
    drawn = latest;
  };
  return { element, update };
}
