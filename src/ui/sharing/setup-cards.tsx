import type { JSX } from 'preact';
import { type NamedSetup, setupToJson } from '../../formats/setup-file.ts';
import type { Vehicle } from '../../sim/mode.ts';
import { changedKeys, stockTuning, type Tuning } from '../../sim/tuning.ts';
import { Button, Table } from '../kit/controls.tsx';
import type { Dialog } from '../kit/dialogs.tsx';
import { download } from '../kit/download.ts';
import { describeValue, isSandbox } from '../kit/setup-name.ts';
import { addressOf, LinkBox } from './link-box.tsx';

type Column = readonly [name: string, tuning: Tuning];

/** A table of the values in which two tunings differ. */
export function Differences({
  vehicle,
  of,
}: {
  vehicle: Vehicle;
  of: readonly [Column, Column];
}): JSX.Element {
  const [[firstName, first], [secondName, second]] = of;
  const keys = changedKeys(first, second).filter((key) => key in vehicle.parameters);
  if (keys.length === 0)
    return (
      <p>
        No difference between “{firstName}” and “{secondName}”.
      </p>
    );
  const rows = keys.map((key) => [
    vehicle.parameters[key].label,
    describeValue(vehicle.parameters[key], first[key]),
    describeValue(vehicle.parameters[key], second[key]),
  ]);
  return <Table label="Differences" heads={['Differences', firstName, secondName]} rows={rows} />;
}

function SetupTitle({ name, vehicle, tuning }: NamedSetup): JSX.Element {
  return (
    <p>
      {name}, for {vehicle.title} {isSandbox(vehicle, tuning) && <b class="badge tuned">Sandbox</b>}
    </p>
  );
}

export function shareSetupCard(setup: NamedSetup): Dialog {
  const { name, vehicle, tuning } = setup;
  const save = (): void => download(`${name}.tuning.json`, `${JSON.stringify(tuning, null, 2)}\n`);
  return {
    title: 'Share this setup',
    content: (
      <>
        <SetupTitle {...setup} />
        <Differences
          vehicle={vehicle}
          of={[
            ['Stock', stockTuning(vehicle.parameters)],
            [name, tuning],
          ]}
        />
        <LinkBox address={addressOf({ kind: 'setup', data: setupToJson(setup) })} save={save} />
      </>
    ),
  };
}

/** Nothing changes until the player chooses. */
export function receivedSetupCard(
  { name, vehicle, tuning }: NamedSetup,
  own: Tuning,
  actions: { use(): void; save(): void },
): Dialog {
  return {
    title: 'A shared setup',
    content: (
      <>
        <SetupTitle {...{ name, vehicle, tuning }} />
        <Differences
          vehicle={vehicle}
          of={[
            ['Yours', own],
            ['This', tuning],
          ]}
        />
        <div class="actions">
          <Button class="primary" onClick={actions.use}>
            Use it
          </Button>
          <Button onClick={actions.save}>Save it</Button>
        </div>
      </>
    ),
  };
}
