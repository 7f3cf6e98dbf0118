// How a field of cars came in: one race, and the cup so far.

import { CUP_POINTS, CUP_TRACKS, cupTable } from '../../race/cup.ts';
import type { Game } from '../../race/game.ts';
import type { Standing } from '../../race/standings.ts';
import { describeGap, paintChip } from '../hud/standings.ts';
import { h, table } from '../kit/dom.ts';
import { formatTime, ordinal } from '../kit/format.ts';
import { customTrackLine } from '../kit/track-identity.ts';

function carTable(
  label: string,
  head: string[],
  rows: { car: number; cells: string[] }[],
  game: Game,
): HTMLElement {
  const { names, field } = game.session.value;
  const body = rows.map(({ car, cells }, at) =>
    h(
      'tr',
      { class: car < field.players ? 'own' : '' },
      h('td', {}, String(at + 1)),
      h('td', {}, paintChip(car), names[car]),
      ...cells.map((cell) => h('td', {}, cell)),
    ),
  );
  return table({ 'aria-label': label }, ['Place', 'Car', ...head], body);
}

export function raceResult(game: Game, order: Standing[]): HTMLElement[] {
  const { timings, world, names, field } = game.session.value;
  const isCup = game.choice.value.play === 'cup';
  const rows = order.map((standing) => {
    const laps = timings[standing.car].lapTimes().slice(0, world.laps);
    const time = standing.finishTime ? describeGap(standing, order[0], 3) : 'Not in yet';
    const best = formatTime(laps.length > 0 ? Math.min(...laps) : undefined);
    return {
      car: standing.car,
      cells: [time, isCup ? `+${CUP_POINTS[standing.place - 1]}` : best],
    };
  });
  const place = order.findIndex(({ car }) => car === 0) + 1;
  const headline =
    field.players > 1
      ? `${names[order[0].car]} wins`
      : place === 1
        ? 'You win!'
        : `${ordinal(place)} place`;
  return [
    h('h2', {}, headline),
    ...customTrackLine(world.course.track),
    carTable('Race', ['Time', isCup ? 'Points' : 'Best lap'], rows, game),
  ];
}

export function cupResult(game: Game): HTMLElement[] {
  const races = game.cupSoFar();
  const entries = cupTable(races);
  const winner = game.session.value.names[entries[0].car];
  const title =
    races.length < CUP_TRACKS.length
      ? `Cup after ${races.length} of ${CUP_TRACKS.length}`
      : `${winner} takes the cup`;
  const rows = entries.map(({ car, points }) => ({ car, cells: [String(points)] }));
  return [h('h2', {}, title), carTable('Cup', ['Points'], rows, game)];
}
