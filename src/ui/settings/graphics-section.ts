import { graphicsSettings } from '../../app/graphics.ts';
import { CAMERA_DISTANCES } from '../../render/preferences.ts';
import { QUALITY_CHOICES, QUALITY_LEVELS } from '../../render/quality.ts';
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
