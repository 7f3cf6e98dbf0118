import { parseSetup, setupToJson } from '../formats/setup-file.ts';
import { Shelf } from './shelf.ts';

export const setupShelf = new Shelf('setups', parseSetup, setupToJson);
