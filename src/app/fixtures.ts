import type { ComponentChild } from 'preact';
import type { Fixture } from '../race/fixture.ts';
import type { Session } from '../race/session.ts';
import type { Answer } from '../ui/kit/notices.tsx';
import type { FixtureResult } from '../ui/results/result-card.tsx';

/** A fixture with its part of the page. Signals that these read are followed. */
export interface PageFixture extends Fixture {
  result?(session: Session): FixtureResult;
  /** The way back to where it was chosen, such as the career's grid. */
  home?: Answer;
  /** Further buttons of the pause card. */
  others?: Answer[];
  /** Over the picture, under any card. */
  signs?: ComponentChild;
  /** In place of sharing the drive. */
  share?(session: Session): void;
}
