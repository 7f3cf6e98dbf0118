import { type LabState, oldestStep, type Sample, sampleAt } from '../../../modes/lab/state.ts';
import type { Size } from '../../../sim/geometry.ts';
import type { Pen } from '../../../view/kit/pen.ts';
import { h } from '../../dom.ts';
import type { Subject, Widget } from '../../hud/widget.ts';
import { formatNumber, labOf } from './readouts.ts';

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

function drawChart(pen: Pen, chart: Chart, state: LabState, ground: Size, box: Size): void {
  const first = oldestStep(state);
  let low = chart.wraps ? 0 : -1;
  let high = chart.wraps ? Math.max(ground.w, ground.h) : 1;
  for (let step = first; step <= state.step; step++) {
    for (const key of chart.series) {
      low = Math.min(low, Math.floor(sampleAt(state, step)[key]));
      high = Math.max(high, Math.ceil(sampleAt(state, step)[key]));
    }
  }
  const [top, bottom] = [LINE + 4, box.h - 6];
  const stride = (box.w - GUTTER - 6) / Math.max(MIN_SPAN, state.step - first);
  const yOf = (value: number): number => bottom - ((value - low) / (high - low)) * (bottom - top);

  drawLegend(pen, chart, box.w);
  pen.fillStyle = PANEL;
  pen.fillRect(GUTTER, top - 3, box.w - GUTTER, bottom - top + 6);
  pen.fillStyle = AXIS;
  pen.fillRect(GUTTER, Math.round(yOf(0)), box.w - GUTTER, 1);
  pen.fillStyle = MUTED;
  pen.textAlign = 'right';
  pen.fillText(formatNumber(high), GUTTER - 3, top + 2);
  pen.fillText(formatNumber(low), GUTTER - 3, bottom - 1);

  chart.series.forEach((key, axis) => {
    pen.fillStyle = pen.strokeStyle = COLOURS[axis];
    pen.setLineDash(DASHES[axis]);
    pen.beginPath();
    let expected = Number.NaN;
    for (let step = first; step <= state.step; step++) {
      const sample = sampleAt(state, step);
      const [x, y] = [GUTTER + 3 + stride * (step - first), yOf(sample[key])];
      // The line breaks where the body went over an edge.
      if (chart.wraps && sample[key] !== expected) pen.moveTo(x, y);
      else pen.lineTo(x, y);
      expected = sample[key] + (axis === 0 ? sample.vx : sample.vy);
      if (stride > 5 || step === state.step) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
    }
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
    const { state, course } = labOf(subject);
    pen.clearRect(0, 0, box.w, box.h * CHARTS.length);
    pen.font = '10px system-ui, sans-serif';
    pen.textBaseline = 'middle';
    pen.lineWidth = 1.5;
    CHARTS.forEach((chart, index) => {
      pen.save();
      pen.translate(0, index * box.h);
      drawChart(pen, chart, state, course.track.size, box);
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
    const latest = `${state.step} ${x} ${y} ${vx} ${vy}`;
    if (latest !== drawn) draw();
    drawn = latest;
  };
  return { element, update };
}
