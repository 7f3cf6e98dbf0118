import { ownTrackToJson, parseOwnTrack } from '../formats/own-track-file.ts';
import { parseSetup, setupToJson } from '../formats/setup-file.ts';
import { Shelf } from './shelf.ts';

export const setupShelf = new Shelf('setups', parseSetup, setupToJson);

export const trackShelf = new Shelf('tracks', parseOwnTrack, ownTrackToJson);
