import { shorten } from '../../formats/schema.ts';
import type { Layer, MapObject } from './map.ts';

/** Names that one line spells out; the rest are counted. */
const NAMED = 10;

export interface Report {
  skipped: Remarks;
  notes: Remarks;
}

/** Gathers things under what is said of them, so that thousands of them make a few lines. */
export class Remarks {
  private readonly subjects = new Map<string, string[]>();

  add(remark: string, subject: string): void {
    const subjects = this.subjects.get(remark) ?? [];
    subjects.push(subject);
    this.subjects.set(remark, subjects);
  }

  addObject(remark: string, { id, name, layer }: MapObject): void {
    const parts = ['object', id, quoted(name), layer.name && `in ${quoted(layer.name)}`];
    this.add(remark, parts.filter((part) => part !== undefined && part !== '').join(' '));
  }

  addLayer(remark: string, { name }: Layer): void {
    this.add(remark, quoted(name) || 'one without a name');
  }

  lines(): string[] {
    return [...this.subjects].map(([remark, subjects]) => {
      const more = subjects.length > NAMED ? ` and ${subjects.length - NAMED} more` : '';
      return `${remark}: ${subjects.slice(0, NAMED).join(', ')}${more}`;
    });
  }
}

export function quoted(name: string): string {
  return name && `"${shorten(name)}"`;
}
