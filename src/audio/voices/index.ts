import { cruiser, engine } from './engine.ts';
import { motor } from './motor.ts';
import { steps } from './steps.ts';
import { thrusters } from './thrusters.ts';

export const VOICES = { engine, cruiser, motor, thrusters, steps };

export type VoiceName = keyof typeof VOICES;
