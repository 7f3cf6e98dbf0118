import type { Signal } from '@preact/signals';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';

export function Button(props: ComponentProps<'button'>): JSX.Element {
  return <button type="button" {...props} />;
}

export type Options<T> = readonly (readonly [name: string, value: T])[];

/** A drop-down list of any values. */
export function Select<T>(props: {
  label: string;
  options: Options<T>;
  value: T;
  choose(value: T): void;
}): JSX.Element {
  const { label, options, value, choose } = props;
  return (
    <select
      aria-label={label}
      onChange={({ currentTarget }) => choose(options[currentTarget.selectedIndex][1])}
    >
      {options.map(([name, each]) => (
        <option selected={each === value}>{name}</option>
      ))}
    </select>
  );
}

export function setter<T>(signal: Signal<T>): (value: T) => void {
  return (value) => {
    signal.value = value;
  };
}

/** A list that shows a signal and sets it. */
export function SignalSelect<T>(props: {
  label: string;
  options: Options<T>;
  of: Signal<T>;
}): JSX.Element {
  return <Select {...props} value={props.of.value} choose={setter(props.of)} />;
}

/** With the focus, a number field would take the wheel for a change of value. */
export function NumberInput(props: ComponentProps<'input'>): JSX.Element {
  return (
    <input
      {...(props as object)}
      type="number"
      onWheel={({ currentTarget }) => currentTarget.blur()}
    />
  );
}

/** Its rows are its children, or lists of cells. */
export function Table(props: {
  heads: readonly string[];
  label?: string;
  class?: string;
  rows?: ComponentChildren[][];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <table aria-label={props.label} class={props.class}>
      <thead>
        <tr>
          {props.heads.map((head) => (
            <th>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.children}
        {props.rows?.map((cells) => (
          <tr>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Named facts. Those with nothing to say are left out. */
export function Facts({ of }: { of: Record<string, ComponentChildren> }): JSX.Element {
  const given = Object.entries(of).filter(([, value]) => value || value === 0);
  return (
    <dl class="facts">{given.flatMap(([name, value]) => [<dt>{name}</dt>, <dd>{value}</dd>])}</dl>
  );
}
