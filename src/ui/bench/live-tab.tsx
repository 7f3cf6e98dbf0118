import './live-tab.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pointers } from '../../render/aids/pointers.ts';
import type { BenchAnswer } from './answer.ts';
import { axleDials } from './axle-dials.ts';
import type { BenchContext } from './bench-context.ts';
import { classicDials } from './classic-dials.ts';
import { FiguresTable } from './figures-table.tsx';

type Props = Pick<BenchContext, 'race' | 'showing' | 'history' | 'frameHooks'> & {
  answer: BenchAnswer;
  pointers: Pointers;
};

export function LiveTab(props: Props): JSX.Element {
  const { showing, frameHooks, pointers } = props;
  const holder = useRef<HTMLDivElement>(null);
  const { frame, followed } = showing.value;
  const { world } = frame;
  const [car] = followed.value;
  const { chassis } = world.vehicles[car];
  useLayoutEffect(() => {
    const dials = chassis ? axleDials(chassis) : classicDials();
    holder.current?.replaceChildren(...dials.map(({ element }) => element));
    let drawn: { tick?: number; tuning?: object } = {};
    const draw = (): void => {
      const [{ tick }, tuning] = [world.state, world.tunings[car]];
      if (tick === drawn.tick && tuning === drawn.tuning) return;
      drawn = { tick, tuning };
      for (const dial of dials) dial.draw(world, car);
    };
    draw();
    return frameHooks.everyFrame(draw);
  }, [world, car]);
  useLayoutEffect(() => {
    const showArrows = (shows: boolean): void => {
      pointers.showsArrows = shows;
      frameHooks.redraw();
    };
    showArrows(true);
    return () => showArrows(false);
  }, []);
  return (
    <div class={chassis ? 'live two-axle' : 'live'}>
      <div ref={holder} class="layer" />
      <div>
        <FiguresTable {...props} />
        <p>On the car: white is its heading, and cyan its velocity.</p>
      </div>
    </div>
  );
}
