import { MEDAL_NAMES, medalFor } from '../race/medals.ts';
import { required } from '../ui/kit/dom.ts';
import { formatTime } from '../ui/kit/format.ts';
import { summaryOf } from '../ui/results/summary.ts';
import type { Parts } from './app.ts';

/** Tells a screen reader of each player's laps, and of the result. Its tables are there to be read at leisure. */
export function announceRaces({
  race,
  screens,
  presentation,
}: Parts<'race' | 'screens' | 'presentation'>): void {
  const region = required('[data-hud=announcement]');
  race.events.listen((event) => {
    const session = race.session.value;
    if (screens.replay.value) return;
    if (event.kind === 'lap' && session.followed.value.includes(event.car)) {
      const who = session.players.length > 1 ? `${session.names[event.car]}, lap` : 'Lap';
      const best = event.isRecord ? ' A new best.' : '';
      region.textContent = `${who} ${event.lap + 1}: ${formatTime(event.time)} seconds.${best}`;
    }
    if (event.kind === 'out') region.textContent = `${session.names[event.car]} is out.`;
    if (event.kind !== 'decided' && event.kind !== 'medal') return;
    const { headline, figure, lines } = summaryOf(
      session,
      race.challenger.value,
      presentation.value?.outcome?.(session),
    );
    const lap = race.medals.ofLap();
    const medal = lap && medalFor(lap.targets, lap.result);
    const said = lines.map(({ lead = '', text = '' }) => lead + text);
    region.textContent = [headline, figure, ...said, medal && MEDAL_NAMES[medal]]
      .filter(Boolean)
      .join('. ');
  });
}
