// Every kind of file that is known by sight, and what to tell someone who brings it to the wrong place.

import { InputError } from './input-error.ts';

const ON_THE_PAGE = 'drop it on the game’s page';
const IMPORT_IT = `give it to slipline import, or ${ON_THE_PAGE}`;
const IF_OUTLINE = `if it is a circuit’s outline, ${IMPORT_IT}`;
const NOT_OURS = 'it holds nothing of Slipline’s';

/** What it is called, and what opens it. */
const KINDS = {
  track: ['a track', `give it to slipline check, race, solve or sweep, or ${ON_THE_PAGE}`],
  draft: ['an unfinished track', `give it to slipline check, or ${ON_THE_PAGE} to finish it`],
  drive: ['a drive', `give it to slipline run, or ${ON_THE_PAGE}`],
  drives: ['a list of drives', 'give it to slipline run'],
  challenge: ['a challenge or its replies', `give it to slipline board, or ${ON_THE_PAGE}`],
  tuning: ['a tuning', `give it to --tuning, or ${ON_THE_PAGE}`],
  setup: ['a setup', `give it to --tuning, or ${ON_THE_PAGE}`],
  backup: ['a backup', `${ON_THE_PAGE} to import it`],
  map: ['a Tiled map', IMPORT_IT],
  tileset: ['a Tiled tileset or template', 'Tiled opens it, and Slipline reads only the map'],
  result: ['a result that slipline printed', 'a text editor opens it'],
  package: ['an npm package.json', `${NOT_OURS}, and npm reads it`],
  emptyJson: ['an empty JSON object', NOT_OURS],
  json: ['some other JSON', NOT_OURS],
  html: ['a web page (HTML)', 'a browser opens it; if it shows a file, download the raw file'],
  xml: ['XML from another program', NOT_OURS],
  csv: ['a table (CSV)', `a spreadsheet opens it; ${IF_OUTLINE}`],
  geojson: ['GeoJSON', IF_OUTLINE],
  gpx: ['a GPS route or recording (GPX)', IMPORT_IT],
  svg: ['a picture (SVG)', IF_OUTLINE],
  text: ['plain text', NOT_OURS],
  picture: ['a picture', 'an image viewer opens it'],
  media: ['a sound or a video', 'a media player opens it'],
  pdf: ['a PDF', 'a PDF reader opens it'],
  zip: ['a zip archive', 'unpack it, and open a file from inside'],
  archive: ['a compressed archive', 'unpack it, and open a file from inside'],
  binary: [
    'binary data, UTF-32, or UTF-16 with no byte order mark',
    'if it is text, save it as UTF-8',
  ],
} satisfies Record<string, [string, string]>;

export type FileKind = keyof typeof KINDS;

/** The forms in which a circuit's outline comes. */
export const OUTLINE_KINDS = ['csv', 'geojson', 'gpx', 'svg'] as const satisfies FileKind[];
export type OutlineKind = (typeof OUTLINE_KINDS)[number];

/** Whether an importer reads it, from its text. */
export function isImported(kind: FileKind): kind is OutlineKind | 'map' {
  return ['map', ...OUTLINE_KINDS].includes(kind);
}

/** What the page, a command or an option takes. */
export interface Wanted<Kind extends FileKind = FileKind> {
  /** Such as "a track". */
  name: string;
  kinds: readonly Kind[];
}

/** `detail` follows the kind's name. */
export function checkKind(kind: FileKind, wanted: Wanted, detail = ''): void {
  if (wanted.kinds.includes(kind)) return;
  const [name, advice] = KINDS[kind];
  throw new InputError('', `this looks like ${name}${detail}, not ${wanted.name}; ${advice}`);
}
