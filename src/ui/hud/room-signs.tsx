import './room-signs.css';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Devices } from '../../input/devices.ts';
import type { OnlineSession } from '../../race/online/online-session.ts';
import { Button } from '../kit/controls.tsx';

interface Watching {
  session: OnlineSession;
  /** 1 for the next car, and −1 for the one before. */
  next(step: number): void;
}

interface SignProps {
  /** What is wrong with the connection, if anything. */
  trouble: ReadonlySignal<string | undefined>;
  /** No card or replay is up. */
  isOnPicture: ReadonlySignal<boolean>;
  devices: Devices;
  watching: Watching | undefined;
}

function WatchingBar({ session, next, devices }: Watching & { devices: Devices }): JSX.Element {
  return (
    <div class="watching" data-hud="watching">
      <Button aria-label="Previous car" onClick={() => next(-1)}>
        ‹
      </Button>
      <p>
        <b>
          Watching <bdi>{session.names[session.watched.value]}</bdi>
        </b>
        You join the next race.
        {devices.inUse.value !== 'touch' && ' Steer to change car.'}
      </p>
      <Button aria-label="Next car" onClick={() => next(1)}>
        ›
      </Button>
    </div>
  );
}

/** What a room puts over the picture. */
export function RoomSigns({ trouble, isOnPicture, devices, watching }: SignProps): JSX.Element {
  return (
    <>
      <div class="connection" role="status" data-hud="connection">
        {trouble.value}
      </div>
      {watching && isOnPicture.value && <WatchingBar {...watching} devices={devices} />}
    </>
  );
}
