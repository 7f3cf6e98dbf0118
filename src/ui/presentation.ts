import type { StageBuilder } from '../view/stage.ts';
import type { WidgetBuilder } from './hud/widget.ts';

/** How one mode looks and reads on the page. */
export interface Presentation {
  /** One line for a first-time player. */
  howToPlay: string;
  /** The driving keys and what they do, for the HUD. */
  keys: readonly (readonly [keys: string, does: string])[];
  stage: StageBuilder;
  /** The HUD column, most important first. */
  readouts: readonly WidgetBuilder[];
  /** What is drawn over the picture. */
  overlays: readonly WidgetBuilder[];
}
