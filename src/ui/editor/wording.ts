import type { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { List } from './items.ts';

export const ITEM_NAMES = {
  start: 'Start',
  checkpoints: 'Gate',
  walls: 'Wall',
  surfaces: 'Surface',
  points: 'Point',
};

/** The editor's labels, by the field in a track file. */
export const FIELD_NAMES: Record<string, string> = {
  x: 'X',
  y: 'Y',
  w: 'Width',
  h: 'Height',
  heading: 'Heading',
  angle: 'Angle',
  width: 'Width',
  surface: 'Road surface',
  left: 'Left side',
  right: 'Right side',
  runOff: 'Run-off depth',
  'size.w': 'Ground width',
  'size.h': 'Ground height',
  laps: 'Laps',
  name: 'Name',
};

/** A refusal names a file's fields and counts from 0, and the editor does neither. */
export function inEditorWords({ field, reason }: InputError): string {
  const [, list, index, key] =
    /^(?:roads\[\d+\]\.)?(\w+)(?:\[(\d+)\])?(?:\.(\w+))?$/.exec(field) ?? [];
  const item = ITEM_NAMES[list as keyof typeof ITEM_NAMES];
  if (!item) return `${FIELD_NAMES[field]} ${reason}.`;
  if (!key && list === 'points') return `A road can have at most ${LIMITS.roadPoints} points.`;
  if (!key) return `A track can have at most ${LIMITS[list as List]} ${item.toLowerCase()}s.`;
  return `${item}${index ? ` ${Number(index) + 1}` : ''}: ${FIELD_NAMES[key]} ${reason}.`;
}
