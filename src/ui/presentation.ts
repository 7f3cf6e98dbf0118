import type { StageBuilder } from '../view/stage.ts';
import type { WidgetBuilder } from './hud/widget.ts';

export type KeyList = readonly (readonly [keys: string, does: string])[];

/** How one mode looks and reads on the page. */
export interface Presentation {
  /** One line for a first-time player. */
  howToPlay: string;
  /** The driving keys and what they do, for the HUD. */
  keys: KeyList;
  duoKeys: KeyList;
  stage: StageBuilder;
  /** The HUD column, most important first. */
  readouts: readonly WidgetBuilder[];
  /** The column for two players. */
  duoReadouts: { each: readonly WidgetBuilder[]; shared: readonly WidgetBuilder[] };
  /** What is drawn over each player's picture. */
  overlays: readonly WidgetBuilder[];
}
