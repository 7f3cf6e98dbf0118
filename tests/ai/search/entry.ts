export { compare } from '../../../src/ai/search/compare.ts';
export { engineer } from '../../../src/ai/search/engineer.ts';
export { findMedals } from '../../../src/ai/search/medals.ts';
export { complete } from '../../../src/ai/search/rig.ts';
export { solve } from '../../../src/ai/search/solve.ts';
export { sweep, sweepValues } from '../../../src/ai/search/sweep.ts';
export { classic } from '../../../src/games/grip/rules/classic.ts';
export { drift, gt, rally } from '../../../src/games/grip/rules/two-axle-cars.ts';
export { watchRace } from '../../support/races.ts';
