import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Scope } from '../kit/scope.ts';

export const INK = { first: '#ffc933', second: '#43d9f0', grid: '#2c3442', text: '#a3aec0' };

export function axis(size: number, space: number): uPlot.Axis {
  const grid = { stroke: INK.grid, width: 1 };
  return {
    size,
    space,
    gap: 2,
    stroke: INK.text,
    font: '10px system-ui, sans-serif',
    grid,
    ticks: { show: false },
  };
}

/** A plot that fills its box, for as long as the scope lasts. */
export function plotIn(
  box: HTMLElement,
  scope: Scope,
  options: Omit<uPlot.Options, 'width' | 'height'>,
): uPlot {
  const empty = options.series.map(() => []) as unknown as uPlot.AlignedData;
  const defaults = {
    width: 100,
    height: 50,
    legend: { show: false },
    padding: [6, 10, 0, 0] as uPlot.Padding,
  };
  const plot = new uPlot({ ...defaults, ...options }, empty, box);
  const observer = new ResizeObserver(() =>
    plot.setSize({ width: box.clientWidth, height: box.clientHeight }),
  );
  observer.observe(box);
  scope.add(() => {
    observer.disconnect();
    plot.destroy();
  });
  return plot;
}
