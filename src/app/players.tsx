import { batch } from '@preact/signals';
import { MODES } from '../games/modes.ts';
import { hasGarage, vehicleOf } from '../race/line-up.ts';
import { PLAYS, type Play, playsOf } from '../race/plays.ts';
import { PAINTS } from '../render/paints.ts';
import type { Answer } from '../ui/kit/notices.tsx';
import { JoinScreen } from '../ui/players/join-screen.tsx';
import { JoinState } from '../ui/players/join-state.ts';
import type { App } from './app.ts';
import { loadProgress, paintLock } from './progress.ts';

/** The join screen. From a game for one, it seats the players in grip racing. */
export async function openPlayers(app: App): Promise<void> {
  await loadProgress();
  const { race, devices, settings, dialogs } = app;
  const before = race.selection.value;
  const mode = before.mode.players > 1 ? before.mode : MODES[0];
  const picked: Play = mode === before.mode ? before.play : PLAYS.free;
  const canRace = playsOf(mode).includes(PLAYS.race);
  // Friends who sit down together have come to race, so what one of them had up takes second place.
  const isKept = !canRace || before.players > 1 || picked.hasRivals || picked.driftCar;
  const joining = new JoinState({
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
    for (const device of settings.seating.value) joining.hear(device, 'press');

  const start = (play: Play): void =>
    batch(() => {
      const players = joining.players.value;
      dialogs.close();
      settings.seating.value = players.map(({ device }) => device);
      race.chooseField(players, { mode, play });
    });
  const buildCup = async (): Promise<void> => {
    const { openCupBuilder } = await import('./cup-builder.tsx');
    start(PLAYS.race);
    openCupBuilder(app);
  };
  const answerFor = (play: Play, label = play.title): Answer => ({ label, act: () => start(play) });
  const first = isKept ? picked : PLAYS.race;
  const content = (
    <JoinScreen
      {...{ joining, devices }}
      camera={settings.camera}
      start={answerFor(first, canRace ? `Start ${first.title.toLowerCase()}` : 'Start')}
      others={[
        ...(isKept ? [] : [answerFor(picked)]),
        ...(canRace ? [{ label: 'Build a cup', act: buildCup }] : []),
      ]}
      close={() => dialogs.close()}
    />
  );
  dialogs.show({ title: 'Who is playing?', content, isWide: true });
}
