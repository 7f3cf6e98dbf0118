// The screens outside a room.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { CODE_LENGTH } from '../../formats/room-code.ts';
import { grip } from '../../games/grip/rules/mode.ts';
import { PAINTS } from '../../render/paints.ts';
import { Portrait } from '../chooser/portrait.tsx';
import { Button, setter } from '../kit/controls.tsx';
import type { Answer } from '../kit/notices.tsx';
import './home.css';
import { codeIn } from './links.ts';

const NOT_A_CODE = `That is not a room’s code, which has ${CODE_LENGTH} letters and digits.`;

/** Milliseconds after which a server that has not answered is said to be out of reach. */
const PATIENCE = 6000;

function Field(): JSX.Element {
  return (
    <div class="online-field">
      {grip.vehicles.map((vehicle, paint) => (
        <Portrait vehicle={vehicle} paint={PAINTS[paint]} />
      ))}
    </div>
  );
}

export function OnlineHome(props: {
  /** What a link had in place of a code. */
  badCode?: string;
  create(): void;
  join(code: string): void;
}): JSX.Element {
  const typed = useSignal(props.badCode ?? '');
  const isRefused = useSignal(props.badCode !== undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    const code = codeIn(typed.value);
    isRefused.value = !code;
    if (code) props.join(code);
  };
  return (
    <div class="online">
      <Field />
      <p>Race up to seven friends, each on their own phone or computer.</p>
      <Button class="primary" autofocus onClick={props.create}>
        Create room
      </Button>
      <form onSubmit={submit}>
        <input
          aria-label="Room code or link"
          placeholder="Room code or link"
          autocapitalize="characters"
          autocomplete="off"
          enterkeyhint="go"
          spellcheck={false}
          aria-invalid={isRefused.value}
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
            isRefused.value = false;
          }}
        />
        <button type="submit">Join</button>
      </form>
      {isRefused.value && (
        <p role="alert" class="loss">
          {NOT_A_CODE}
        </p>
      )}
    </div>
  );
}

export function Connecting(): JSX.Element {
  const isLate = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => setter(isLate)(true), PATIENCE);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="online connecting">
      <Field />
      <p role="status">
        {isLate.value
          ? 'The server does not answer. Check that you are on its network, and that Slipline is running on it. Still trying…'
          : 'Connecting…'}
      </p>
    </div>
  );
}

export function HowToHost(): JSX.Element {
  return (
    <div class="online">
      <Field />
      <p>This site has no rooms, but one computer can host a race for up to eight.</p>
      <ol>
        <li>Install Slipline on it, as its README says.</li>
        <li>
          Run <code>slipline --lan</code>
        </li>
        <li>Open the address that it prints, and create a room under Online.</li>
        <li>Friends on the same network scan the room’s QR code.</li>
      </ol>
    </div>
  );
}

/** A few words, and what can be done next. The first answer is the obvious one. */
export function Prompt(props: { text: string; answers: readonly Answer[] }): JSX.Element {
  return (
    <div class="online">
      <p role="status">{props.text}</p>
      <div class="actions">
        {props.answers.map(({ label, act }, place) => (
          <Button class={place === 0 ? 'primary' : ''} autofocus={place === 0} onClick={act}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
