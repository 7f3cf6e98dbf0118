import { DT } from '../../../sim/time.ts';
import { carOf, readout } from '../../../ui/hud/widget.ts';
import { dashCharge } from '../rules/motion.ts';
import { bumperWorldOf, type Dodgem, FULL_HEALTH } from '../rules/state.ts';
import { WAVE_TICKS } from '../rules/waves.ts';

export const coins = readout({
  id: 'coins',
  label: 'Coins',
  size: 'hero',
  value: (subject) => String(carOf<Dodgem>(subject).coins),
});

export const health = readout({
  id: 'health',
  label: 'Health',
  size: 'hero',
  value: (subject) => String(carOf<Dodgem>(subject).health),
  meter: (subject) => carOf<Dodgem>(subject).health / FULL_HEALTH,
  tone: (subject) => (carOf<Dodgem>(subject).health <= FULL_HEALTH / 4 ? 'loss' : ''),
});

export const dash = readout({
  id: 'dash',
  label: 'Dash',
  size: 'row',
  value(subject) {
    const { dashTicks } = carOf<Dodgem>(subject);
    return dashTicks > 0 ? `${(dashTicks * DT).toFixed(1)} s` : 'Ready';
  },
  meter: (subject) => dashCharge(carOf<Dodgem>(subject), bumperWorldOf(subject.showing).tuning),
});

export const wave = readout({
  id: 'wave',
  label: 'Wave',
  size: 'half',
  value: ({ showing }) => String(bumperWorldOf(showing).state.wave),
});

export const nextWave = readout({
  id: 'next-wave',
  label: 'Next in',
  unit: 's',
  size: 'half',
  value: ({ showing }) =>
    String(Math.ceil((WAVE_TICKS - bumperWorldOf(showing).state.waveTicks) * DT)),
});
