/** By car index, each after its paint. */
export const RIVAL_NAMES: readonly string[] = [
  'Chilli',
  'Cobalt',
  'Mustard',
  'Clover',
  'Plum',
  'Tangerine',
  'Chalk',
  'Flamingo',
];
