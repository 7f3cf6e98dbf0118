import { CUES } from '../../src/audio/cues.ts';
import { voice as bumper } from '../../src/games/bumper/sounds.ts';
import { voice as lab } from '../../src/games/lab/sounds.ts';
import { voice as lanes } from '../../src/games/lanes/sounds.ts';
import { voice as newtona } from '../../src/games/newtona/sounds.ts';

/** By game. */
export const VOICES = { bumper, lab, lanes, newtona };

export const ALL_CUES = { ...CUES, ...bumper.cues, ...lanes.cues, step: lab.step.cue };

export const nameOf = (cue) => Object.keys(ALL_CUES).find((name) => ALL_CUES[name] === cue);
