import './challenges.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LIMITS } from '../../formats/limits.ts';
import { nameKey, tidy } from '../../formats/player-name.ts';
import { setter } from '../kit/controls.tsx';

/** A gamepad cannot type, so there is always a name to accept. */
export function suggestedName(): string {
  return `Driver ${100 + Math.floor(Math.random() * 900)}`;
}

/** A field for a name or a title, which its form cannot send blank. */
export function LabelField(props: {
  label: string;
  max: number;
  value: string;
  change(tidied: string): void;
}): JSX.Element {
  const { label, max, value, change } = props;
  const typed = useSignal<string | undefined>(undefined);
  const input = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const tidied = tidy(field.value);
    field.setCustomValidity(
      tidied.length > max ? 'Make it shorter.' : nameKey(tidied) ? '' : 'Write something here.',
    );
    typed.value = field.value;
    change(tidied);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        required
        maxLength={max}
        autocomplete="off"
        value={typed.value ?? value}
        onInput={input}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}

export function NameForm(props: { name: string; save(name: string): void }): JSX.Element {
  const name = useSignal(props.name || suggestedName());
  const submit = (event: Event): void => {
    event.preventDefault();
    props.save(name.value);
  };
  return (
    <form class="challenge-form" onSubmit={submit}>
      <p>Friends see it on the leaderboard and over your ghost.</p>
      <LabelField
        label="Name"
        max={LIMITS.playerNameLength}
        value={name.value}
        change={setter(name)}
      />
      <div class="actions">
        <button type="submit" class="primary">
          Use this name
        </button>
      </div>
    </form>
  );
}
