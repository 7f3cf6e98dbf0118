import { effect } from '@preact/signals-core';
import type { World } from '../sim/world.ts';
import { h, required } from '../ui/kit/dom.ts';
import { formatTime } from '../ui/kit/format.ts';
import type { App } from './app.ts';

/** Tells a screen reader of each player's laps, and of the result, through a region that is always there. */
export function announceDrives({ game, frameHooks }: App): void {
  const region = h('div', { class: 'unseen', role: 'status', 'data-hud': 'announcement' });
  required('#stage').append(region);

  frameHooks.tickHooks.add(({ events, state, laps }: World) => {
    for (let i = 0; i < events.count; i++) {
      const { kind, car, value } = events.list[i];
      const judge = kind === 'lap' && !game.replay.value ? game.judges.value[car] : undefined;
      const { lap } = state.cars[car];
      if (!judge || (laps > 0 && lap > laps)) continue;
      const who = game.judges.value.length > 1 ? `${game.session.value.names[car]}, lap` : 'Lap';
      const best = judge.recordLaps.has(lap - 1) ? ' A new best.' : '';
      region.textContent = `${who} ${lap}: ${formatTime(value)} seconds.${best}`;
    }
  });

  effect(() => {
    if (game.session.value.phase.value !== 'decided') return;
    // After the result card has been filled. Its tables are there to be read at leisure.
    queueMicrotask(() => {
      const lines = document.querySelectorAll('.results :is(h2, .figure, p, .won b)');
      region.textContent = [...lines].map((line) => line.textContent).join('. ');
    });
  });
}
