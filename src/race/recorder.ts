import type { Drive, Retune } from '../formats/drive.ts';
import { LIMITS } from '../formats/limits.ts';
import { Tape } from '../sim/tape.ts';
import type { Tuning } from '../sim/tuning.ts';
import { isTunedWith } from '../sim/world.ts';
import type { Scenario } from '../track/scenario.ts';
import { type Help, whyUnranked } from './ranking.ts';
import type { RaceSpec } from './spec.ts';

/** Keeps a drive's commands and tuning changes, for as long as they would fit in a file. */
export class Recorder {
  readonly retunes: Retune[] = [];
  /** Once true, nothing more is kept. */
  isFull = false;
  /** The help that the next tick has, if any. */
  help: Help | undefined;
  scenario: Scenario;
  /** The first tick that had help. */
  private helped: { help: Help; tick: number } | undefined;
  private readonly tapes: Tape[];

  constructor(private readonly spec: RaceSpec) {
    const { track, rules, entrants } = spec;
    const starts = entrants.map(({ start }) => start);
    const { vehicle, tuning } = entrants[0];
    const own = entrants.map((each) =>
      isTunedWith(entrants[0], each) ? undefined : { vehicle: each.vehicle, tuning: each.tuning },
    );
    const ownModels = own.some(Boolean) ? own : undefined;
    this.scenario = { ...rules, track, vehicle, tuning, ownModels, starts };
    this.tapes = starts.map(() => new Tape());
  }

  get unranked(): string | undefined {
    const { scenario, retunes, helped, isFull } = this;
    return whyUnranked({ scenario, retunes, assisted: !!helped }, { help: helped?.help, isFull });
  }

  get ticks(): number {
    return this.tapes[0].ticks;
  }

  add(commands: ArrayLike<number>): void {
    if (this.help) this.helped ??= { help: this.help, tick: this.ticks };
    this.isFull ||= this.ticks >= LIMITS.driveTicks;
    if (this.isFull) return;
    let runs = 0;
    for (let car = 0; car < this.tapes.length; car++) {
      this.tapes[car].append(commands[car]);
      runs += this.tapes[car].commands.length;
    }
    this.isFull = runs >= LIMITS.recordedRuns;
  }

  /** From the next tick. Before the first, it is simply the drive's tuning. */
  retune(tuning: Tuning): void {
    if (this.isFull) return;
    if (this.ticks === 0) {
      this.scenario = { ...this.scenario, tuning };
      return;
    }
    if (this.retunes.at(-1)?.tick === this.ticks) this.retunes.pop();
    this.retunes.push({ tick: this.ticks, tuning });
    this.isFull = this.retunes.length >= LIMITS.tuningChanges;
  }

  /** A copy of the first `ticks`, with no claim. */
  drive(ticks: number = this.ticks): Drive {
    const { entrants } = this.spec;
    return {
      scenario: this.scenario,
      tapes: this.tapes.map((tape) => tape.upTo(ticks)),
      names: entrants.length > 1 ? entrants.map(({ name }) => name) : undefined,
      retunes: this.retunes.filter((retune) => retune.tick < ticks),
      assisted: (this.helped?.tick ?? Infinity) < ticks,
    };
  }
}
