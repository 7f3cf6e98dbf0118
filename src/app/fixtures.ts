import type { ComponentChild } from 'preact';
import type { Fixture } from '../race/fixture.ts';
import type { Session } from '../race/session.ts';
import type { Answer } from '../ui/kit/notices.tsx';

/** What a fixture adds to the result card. */
export interface FixtureResult {
  content?: ComponentChild;
  /** What comes next, on the card's first button. With none, that is another go. */
  next?: Answer;
  /** Further buttons. */
  others?: Answer[];
}

/** A fixture with its part of the page. Signals that these read are followed. */
export interface PageFixture extends Fixture {
  result?(session: Session): FixtureResult;
  /** The way back to where it was chosen, such as the career's grid. */
  home?: Answer;
  /** In place of sharing the drive. */
  share?(session: Session): void;
}
