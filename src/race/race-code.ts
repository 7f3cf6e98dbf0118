import type { Controls } from './controls.ts';
import type { PaceSetter } from './pace-setter.ts';
import type { Session } from './session.ts';

/** The computer's drivers and the drift scorer, which are fetched when a race first needs them. */
export class RaceCode {
  createDriver: Controls['createDriver'] | undefined;
  createScorer: Controls['createScorer'];
  private fetchingDrivers: Promise<void> | undefined;
  private fetchingScorer: Promise<void> | undefined;

  constructor(private readonly paceSetter: PaceSetter) {}

  /** False until all that the race needs has come. */
  isReadyFor({ players, names, drifts }: Session, isOnAutopilot: boolean): boolean {
    if (drifts && !this.createScorer) {
      this.fetchingScorer ??= import('../games/grip/rules/drift/scorer.ts').then(
        ({ driftScorerFor }) => {
          this.createScorer = driftScorerFor;
        },
      );
      return false;
    }
    if (names.length === players.length && !isOnAutopilot) return true;
    this.fetchingDrivers ??= Promise.all([import('../ai/driver.ts'), this.paceSetter.fetch()]).then(
      ([{ createDriver }]) => {
        this.createDriver = createDriver;
      },
    );
    return this.createDriver !== undefined;
  }
}
