import type { JSX } from 'preact';
import type { Vehicle } from '../../sim/mode.ts';
import type { Parameter } from '../../sim/tuning.ts';
import { describeValue } from '../kit/setup-name.ts';
import { Signs, Titled } from './rules.tsx';
import type { Wishes } from './wishes.ts';

function legalParameters({ parameters }: Vehicle): [string, Parameter][] {
  return Object.entries(parameters).filter(([, { isLegal }]) => isLegal);
}

/** The trades that a legal setup may make. */
export function Setup({ wishes, vehicle }: { wishes: Wishes; vehicle: Vehicle }): JSX.Element[] {
  const tuning = wishes.setupOf(vehicle);
  return legalParameters(vehicle).map(([key, parameter]) => {
    const { label, help, min, max, step, options } = parameter;
    const set = (value: number): void => wishes.tune(vehicle, { [key]: value });
    return (
      <Titled title={label} note={help}>
        {options ? (
          <Signs
            options={options.map((name, place) => [name, min + place] as const)}
            value={tuning[key]}
            choose={set}
          />
        ) : (
          <div class="slider">
            <input
              type="range"
              aria-label={label}
              {...{ min, max, step }}
              value={tuning[key]}
              onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
            />
            <b>{describeValue(parameter, tuning[key])}</b>
          </div>
        )}
      </Titled>
    );
  });
}
