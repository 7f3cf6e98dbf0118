import { batch } from '@preact/signals';
import { MODES } from '../games/modes.ts';
import { paintOpensAt } from '../race/career/unlocks.ts';
import { hasGarage, vehicleOf } from '../race/line-up.ts';
import { PLAYS, playsOf } from '../race/plays.ts';
import { PAINTS } from '../render/paints.ts';
import { JoinScreen } from '../ui/players/join-screen.tsx';
import { Lobby } from '../ui/players/lobby.ts';
import type { App } from './app.ts';
import { loadProgress, paintLock } from './progress.ts';

/** The join screen. From a game for one, it seats the players in grip racing. */
export async function openPlayers(app: App): Promise<void> {
  await loadProgress();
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
    paints: hasGarage(mode)
      ? [...PAINTS.keys()].filter((paint) => paintLock(app, paint) === undefined)
      : [],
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
      // A paint that was chosen before it had to be earned can always be had back.
      const given = settings.paints
        .map(({ value }) => value)
        .filter((paint) => paintOpensAt(paint) > 0);
      settings.ownPaints.value = [...new Set([...settings.ownPaints.value, ...given])];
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
