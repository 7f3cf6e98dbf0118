import type { Voice } from '../../audio/voice.ts';
import type { KeyMap } from '../../input/bindings.ts';
import type { Pad, Steering } from '../../input/pad.ts';
import type { Showing } from '../../race/showing.ts';
import type { StageBuilder } from '../../render/stage.ts';
import type { Command } from '../../sim/command.ts';
import type { WidgetBuilder } from './widget.ts';

/** Controls that are listed together, under whatever keys or buttons they are bound to. */
export type KeyGroup = 'directions' | 'sideways' | 'action' | 'recover' | 'numpad';

type KeyList = readonly (readonly [group: KeyGroup, does: string])[];

/** How one mode looks, reads and is controlled. `ui/modes/ID.ts` exports it as `presentation`. */
export interface Presentation {
  /** One line for a first-time player. */
  howToPlay: string;
  /** What the keys do, for the HUD. The first row is also shown at the start. */
  keys: KeyList;
  /** Decides what a gamepad's stick does, and which touch controls are shown. */
  steering: Steering;
  /** Further touch buttons: the name of one for the action, and whether there is one to recover. */
  touch?: { action?: string; recovers?: boolean };
  /** Keys beyond the usual ones. Among several players they go to the one by the number pad. */
  extraKeys?: KeyMap;
  /** Turns a player's controls into this tick's command; by default, directions count while held. */
  read?(pad: Pad): Command;
  stage: StageBuilder;
  /** What it sounds like; by default, an engine. */
  voice?: Voice;
  /** The HUD column, most important first. */
  readouts: readonly WidgetBuilder[];
  /** What is drawn over each player's picture. */
  overlays: readonly WidgetBuilder[];
  /** For a mode that several can play. */
  duo?: {
    each: readonly WidgetBuilder[];
    shared: readonly WidgetBuilder[];
    /** Those of `each` that go on a player's picture among three or four; by default the first three. */
    plate?: readonly WidgetBuilder[];
  };
  /** How a go ended, for a mode that is not decided by finishing order alone. */
  outcome?(showing: Showing): Outcome;
}

export interface Outcome {
  headline: string;
  /** The large figure; by default a lone player's score. */
  figure?: string;
  details: string[];
}
