import { CAMERA_DISTANCES } from '../../view/preferences.ts';
import { graphicsSettings } from '../graphics.ts';
import { QUALITY_CHOICES, QUALITY_LEVELS } from '../quality.ts';
import { choiceField, type Section, sliderField } from './fields.ts';

const OPTIONS = QUALITY_CHOICES.map(
  (choice) => [choice === 'auto' ? 'Automatic' : QUALITY_LEVELS[choice].name, choice] as const,
);

export const section: Section = {
  title: 'Graphics',
  build({ settings }, scope) {
    const { quality, cameraDistance } = graphicsSettings(settings);
    return [
      choiceField('Quality', OPTIONS, quality, scope),
      sliderField('Camera distance', cameraDistance, CAMERA_DISTANCES, scope),
    ];
  },
};
