import type { KeyMap } from '../input/bindings.ts';
import type { Pad } from '../input/pad.ts';
import type { Showing } from '../play/showing.ts';
import type { Command } from '../sim/command.ts';
import type { StageBuilder } from '../view/stage.ts';
import type { WidgetBuilder } from './hud/widget.ts';

export type KeyList = readonly (readonly [keys: string, does: string])[];

/** How one mode looks, reads and is controlled. `ui/modes/ID.ts` exports it as `presentation`. */
export interface Presentation {
  /** One line for a first-time player. */
  howToPlay: string;
  /** What the keys do, for the HUD. The first row is also shown at the start. */
  keys: KeyList;
  /** Keys beyond the usual ones. With two players they are the second's. */
  extraKeys?: KeyMap;
  /** Turns a player's controls into this tick's command; by default, directions count while held. */
  read?(pad: Pad): Command;
  stage: StageBuilder;
  /** The HUD column, most important first. */
  readouts: readonly WidgetBuilder[];
  /** What is drawn over each player's picture. */
  overlays: readonly WidgetBuilder[];
  /** For a mode that two can play. The first two rows of `keys` are the two players'. */
  duo?: { keys: KeyList; each: readonly WidgetBuilder[]; shared: readonly WidgetBuilder[] };
  /** How a go ended, for a mode that is not decided by finishing order alone. */
  outcome?(showing: Showing): Outcome;
}

export interface Outcome {
  headline: string;
  /** The large figure; by default a lone player's score. */
  figure?: string;
  details: string[];
}
