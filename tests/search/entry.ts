export { compare } from '../../src/drivers/search/compare.ts';
export { findMedals } from '../../src/drivers/search/medals.ts';
export { complete } from '../../src/drivers/search/rig.ts';
export { solve } from '../../src/drivers/search/solve.ts';
export { sweep, sweepValues } from '../../src/drivers/search/sweep.ts';
export { watchRace } from '../support/races.ts';
