import type { ComponentChildren, JSX } from 'preact';
import { ROOM_LIMITS } from '../../formats/room-limits.ts';
import { type RoomRules, SETUP_RULES } from '../../formats/room-parts.ts';
import { isStage } from '../../sim/track.ts';
import { Grid, LevelSigns } from '../chooser/rivals.tsx';
import { Button, type Options } from '../kit/controls.tsx';
import type { LobbyLink } from './lobby-link.ts';
import { SETUP_NAMES } from './words.ts';

export function Titled(props: {
  title: string;
  note?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section aria-label={props.title}>
      <header>
        <h3>{props.title}</h3>
        <p>{props.note}</p>
      </header>
      {props.children}
    </section>
  );
}

export function Signs<T>(props: {
  options: Options<T>;
  value: T;
  choose(value: T): void;
}): JSX.Element {
  return (
    <div class="signs">
      {props.options.map(([name, value]) => (
        <Button aria-pressed={value === props.value} onClick={() => props.choose(value)}>
          {name}
        </Button>
      ))}
    </div>
  );
}

/** The host's controls. */
export function Rules({ link }: { link: LobbyLink }): JSX.Element {
  const { laps, setup, hasContact, rivals, level, isLocked } = link.rules.value as RoomRules;
  const paints = link.client.room.value?.members.map(({ paint }) => paint) ?? [];
  const track = link.client.track.value;
  const set =
    <Key extends keyof RoomRules>(key: Key) =>
    (value: RoomRules[Key]): void =>
      link.changeRules({ [key]: value });
  return (
    <>
      {!(track && isStage(track)) && (
        <Titled title="Laps">
          <div class="stepper">
            <Button aria-label="Fewer laps" onClick={() => set('laps')(Math.max(1, laps - 1))}>
              −
            </Button>
            <output aria-label="Laps">{laps}</output>
            <Button
              aria-label="More laps"
              onClick={() => set('laps')(Math.min(ROOM_LIMITS.laps, laps + 1))}
            >
              +
            </Button>
          </div>
        </Titled>
      )}
      <Titled title="Cars">
        <Signs
          options={SETUP_RULES.map((rule) => [SETUP_NAMES[rule], rule] as const)}
          value={setup}
          choose={set('setup')}
        />
      </Titled>
      <Titled title="Contact">
        <Signs
          options={[
            ['Cars collide', true],
            ['Cars pass through', false],
          ]}
          value={hasContact}
          choose={set('hasContact')}
        />
      </Titled>
      <Titled title="Rivals" note="Computer drivers">
        <Grid players={paints.length} paints={paints} rivals={rivals} pick={set('rivals')} />
        <div class="signs">
          <LevelSigns chosen={level} pick={set('level')} />
        </div>
      </Titled>
      <Titled title="Room">
        <Signs
          options={[
            ['Open to friends', false],
            ['Locked', true],
          ]}
          value={isLocked}
          choose={set('isLocked')}
        />
      </Titled>
    </>
  );
}
