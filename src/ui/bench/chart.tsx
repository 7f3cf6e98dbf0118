import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';

export const INK = {
  first: '#ffc933',
  second: '#43d9f0',
  front: '#f2f4f8',
  rear: '#c9a2ff',
  grid: '#2c3442',
  text: '#a3aec0',
};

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

/** A plot that fills its box. Its options are read once. */
export function Plot(props: {
  options: Omit<uPlot.Options, 'width' | 'height'>;
  data: uPlot.AlignedData;
  onClick?(index: number): void;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const made = new uPlot(
      { width: 100, height: 50, legend: { show: false }, padding: [6, 10, 0, 0], ...props.options },
      props.data,
      element,
    );
    const observer = new ResizeObserver(() =>
      made.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    made.over.addEventListener('click', ({ offsetX }) => props.onClick?.(made.posToIdx(offsetX)));
    plot.current = made;
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, []);
  useLayoutEffect(() => plot.current?.setData(props.data), [props.data]);
  return <div ref={box} class="plot" />;
}
