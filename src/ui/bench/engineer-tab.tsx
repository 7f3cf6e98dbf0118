import './engineer-tab.css';
import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SetupChange } from '../../ai/search/advice.ts';
import { LIMITS } from '../../formats/limits.ts';
import { gt } from '../../games/grip/rules/two-axle-cars.ts';
import { isOfTuning } from '../../race/lap-trace.ts';
import type { Sample } from '../../race/telemetry.ts';
import { collections } from '../../storage/collections.ts';
import { Button, setter } from '../kit/controls.tsx';
import type { BenchContext } from './bench-context.ts';
import type { BenchEngineer, Report } from './engineer.ts';
import { LapMap, MapLine } from './lap-map.tsx';
import { useTrace } from './use-trace.ts';

type Props = Pick<BenchContext, 'race' | 'dialogs' | 'putOnCar'> & { engineer: BenchEngineer };

/** The part of a lap in which a change gains most, with the number of the gate at each end. */
function Stretch(props: { trace: Sample[]; splits: number[]; change: SetupChange }): JSX.Element {
  const { trace, splits, change } = props;
  const gates = [change.fromGate, change.toGate];
  const [from, to] = gates.map((gate) => splits[gate - 1] ?? 0);
  const points = trace.filter(({ time }) => time >= from && time <= to);
  const ends = [...points.slice(0, 1), ...points.slice(-1)];
  return (
    <>
      <MapLine class="gaining" points={points} />
      {ends.map(({ x, y }, end) => (
        <text x={x} y={y}>
          {gates[end] % splits.length || ''}
        </text>
      ))}
    </>
  );
}

function Offers(props: Props & { report: Report }): JSX.Element {
  const { race, dialogs, putOnCar, engineer, report } = props;
  const { lap, tuning } = report;
  const { scenario } = lap.drive;
  const { vehicle, track } = scenario;
  const setup = { name: `For ${track.name}`.slice(0, LIMITS.nameLength), vehicle, tuning };
  const isOwn = !race.garage.isBorrowed.value || race.fixture.value !== undefined;
  const isOnCar = isOwn && isOfTuning(lap, race.garage.tuning.value);
  const save = async (): Promise<void> => {
    const [{ entry }] = await collections.setups.merge([setup]);
    if (entry.state === 'saved')
      dialogs.notices.tell(`Saved under Setups as “${entry.item.name}”.`);
  };
  const raceIt = (): void =>
    race.challenge({ name: 'Engineer', bests: { standing: lap } }, scenario);
  return (
    <div class="offers">
      <Button class="primary" disabled={isOnCar} onClick={() => putOnCar(setup)}>
        {isOnCar ? 'On the car' : 'Put it on the car'}
      </Button>
      <Button onClick={save}>Save it</Button>
      <Button onClick={raceIt}>Race its lap</Button>
      <Button class="quiet" onClick={() => engineer.ask()}>
        Ask again
      </Button>
    </div>
  );
}

function Findings(props: Props & { report: Report }): JSX.Element {
  const { race, engineer, report } = props;
  const pointed = useSignal(0);
  const trace = useTrace(useComputed(() => engineer.report.value?.lap)).value;
  const change = report.changes.at(pointed.value);
  return (
    <div class="engineer findings">
      <section>
        <Offers {...props} />
        <ol aria-label="Changes from stock">
          {report.changes.map(({ text }, at) => {
            const point = (): void => setter(pointed)(at);
            return (
              <li>
                <Button
                  aria-current={at === pointed.value}
                  onPointerEnter={point}
                  onFocus={point}
                  onClick={point}
                >
                  {text}
                </Button>
              </li>
            );
          })}
        </ol>
      </section>
      <figure>
        <figcaption>{change ? 'Where that change gains most' : 'The best lap found'}</figcaption>
        <LapMap track={race.track.value} label="Map of the engineer’s lap">
          {trace && <MapLine class="neutral" points={trace} />}
          {trace && change && <Stretch trace={trace} splits={report.lap.splits} change={change} />}
        </LapMap>
      </figure>
    </div>
  );
}

export function EngineerTab(props: Props): JSX.Element {
  const { race, engineer } = props;
  const { title, chassis } = race.vehicle.value;
  const [progress, report] = [engineer.progress.value, engineer.report.value];
  if (report) return <Findings {...props} report={report} />;
  if (!chassis) {
    return (
      <div class="engineer">
        <p>{title}’s sliders are no trades: more of everything is faster on every track.</p>
        <Button class="primary" onClick={() => race.chooseCar(0, gt)}>
          Drive the {gt.title}
        </Button>
      </div>
    );
  }
  // One button asks and cancels, so that it keeps the keyboard's focus.
  return (
    <div class="engineer">
      <p>
        The engineer drives laps with one legal setup after another. It tells you the best, what
        each change gains and where. You can drive meanwhile.
      </p>
      <Button
        class={progress ? '' : 'primary'}
        onClick={() => (progress ? engineer.stop() : engineer.ask())}
      >
        {progress ? 'Cancel' : 'Find the best setup'}
      </Button>
      {progress && (
        <label>
          <progress value={progress.share} />
          {progress.doing}…
        </label>
      )}
    </div>
  );
}
