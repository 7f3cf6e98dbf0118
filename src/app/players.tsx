import { batch } from '@preact/signals';
import { MODES } from '../games/modes.ts';
import { hasGarage, vehicleOf } from '../race/line-up.ts';
import { PLAYS, playsOf } from '../race/plays.ts';
import { BRIGHTS } from '../render/paints.ts';
import { JoinScreen } from '../ui/players/join-screen.tsx';
import { Lobby } from '../ui/players/lobby.ts';
import type { App } from './app.ts';

/** The join screen. From a game for one, it seats the players in grip racing. */
export function openPlayers(app: App): void {
  const { race, devices, settings, dialogs } = app;
  const before = race.selection.value;
  const mode = before.mode.players > 1 ? before.mode : MODES[0];
  const canRace = playsOf(mode).includes(PLAYS.race);
  // Friends who sit down together have come to race, and not for a time trial that one of them left up.
  const isKept = before.players > 1 || before.play.rounds || before.play.driftCar;
  const play = !canRace ? PLAYS.free : isKept && mode === before.mode ? before.play : PLAYS.race;
  const lobby = new Lobby({
    seats: mode.players,
    vehicles: mode.vehicles,
    paints: hasGarage(mode) ? [...BRIGHTS.keys()] : [],
    usual: (seat) => ({
      vehicle:
        mode === before.mode
          ? vehicleOf({ ...before, players: mode.players }, seat)
          : mode.vehicles[0],
      paint: hasGarage(mode) ? settings.paints[seat].value : seat,
    }),
  });
  if (devices.places.value[0].joinedWith)
    for (const device of settings.seating.value) lobby.hear(device, 'press');

  const start = (): void =>
    batch(() => {
      const players = lobby.players.value;
      dialogs.close();
      settings.seating.value = players.map(({ device }) => device);
      race.chooseField(players, { mode, play });
    });
  const buildCup = async (): Promise<void> => {
    const { openCupBuilder } = await import('./cup-builder.tsx');
    start();
    openCupBuilder(app);
  };
  const content = (
    <JoinScreen
      {...{ lobby, devices, start }}
      camera={settings.camera}
      play={canRace ? play.title : mode.title}
      buildCup={canRace ? buildCup : undefined}
      close={() => dialogs.close()}
    />
  );
  dialogs.show({ title: 'Who is playing?', content, isWide: true });
}
