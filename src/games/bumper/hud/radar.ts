import type { Pen } from '../../../render/kit/pen.ts';
import { TAU } from '../../../sim/maths.ts';
import { MAP_YELLOW, type MarkAt, minimapWith } from '../../../ui/hud/minimap.ts';
import type { Subject } from '../../../ui/hud/widget.ts';
import { bumperWorldOf, type Dodgem } from '../rules/state.ts';

/** A ring for each coin, and a cross for each hazard. */
function addMarks({ showing }: Subject, markAt: MarkAt): void {
  const { coins, hazards } = bumperWorldOf(showing).state;
  const stroke = (pen: Pen, colour: string): void => {
    pen.strokeStyle = colour;
    pen.lineWidth = 2;
    pen.stroke();
  };
  for (const coin of coins) {
    if (coin.awayTicks) continue;
    const pen = markAt(coin);
    pen.arc(0, 0, 2.5, 0, TAU);
    stroke(pen, MAP_YELLOW);
  }
  for (const hazard of hazards) {
    const pen = markAt(hazard);
    for (const side of [-4, 4]) {
      pen.moveTo(-4, -side);
      pen.lineTo(4, side);
    }
    stroke(pen, '#ff5570');
  }
}

/** The map, with coins and hazards on it and without the rivals that are off the floor. */
export const radar = minimapWith({ isShown: (car) => (car as Dodgem).health > 0, addMarks });
