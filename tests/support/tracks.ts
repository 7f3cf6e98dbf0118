import { NAMED_TRACKS } from '../../src/formats/built-in-tracks.ts';

const RECTS = ['circuit', 'sprint', 'rally', 'crossover', 'switchback', 'marathon'];

/** The built-in tracks that are made of upright rects, and those that are roads. */
export const RECT_TRACKS = RECTS.map((id) => NAMED_TRACKS.find((each) => each.id === id));
export const ROAD_TRACKS = NAMED_TRACKS.filter(({ id }) => !RECTS.includes(id));
