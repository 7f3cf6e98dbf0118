import { soundSettings } from '../../app/sound.ts';
import { type Section, sliderField, switchField } from './fields.ts';

export const section: Section = {
  title: 'Sound',
  build(app, scope) {
    const { volume, muted } = soundSettings(app);
    return [
      sliderField('Volume', volume, { min: 0, max: 1, step: 0.05 }, scope),
      switchField('Mute', muted, scope),
    ];
  },
};
