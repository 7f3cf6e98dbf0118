import type { Point, Rect } from '../sim/geometry.ts';

export interface Problem {
  kind: string;
  /** An error stops a lap; a warning does not. */
  severity: 'error' | 'warning';
  /** For a track's maker. It numbers gates, walls and surfaces from 1. */
  message: string;
  /** What to mark on the map. */
  area?: Rect;
  item?: { list: 'checkpoints' | 'walls' | 'surfaces'; index: number } | { list: 'start' };
}

export type Mark = Pick<Problem, 'area' | 'item'>;

/** Of one kind; the rest are counted in one more. */
export const MOST_LISTED = 10;

export function error(kind: string, message: string, mark: Mark = {}): Problem {
  return { kind, severity: 'error', message, ...mark };
}

export function warning(kind: string, message: string, mark: Mark = {}): Problem {
  return { kind, severity: 'warning', message, ...mark };
}

export function hasError(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

export function gateMark(gates: readonly Rect[], index: number): Mark {
  const { x, y, w, h } = gates[index];
  return { area: { x, y, w, h }, item: { list: 'checkpoints', index } };
}

export function startMark({ x, y }: Point, reach: number): Mark {
  const area = { x: x - reach, y: y - reach, w: 2 * reach, h: 2 * reach };
  return { area, item: { list: 'start' } };
}

/** Errors first, and only so many of each kind. */
export function shortlist(problems: readonly Problem[]): Problem[] {
  const errorsFirst = problems.toSorted((a, b) => Number(hasError([b])) - Number(hasError([a])));
  return [...new Set(errorsFirst.map(({ kind }) => kind))].flatMap((kind) => {
    const alike = errorsFirst.filter((problem) => problem.kind === kind);
    if (alike.length <= MOST_LISTED + 1) return alike;
    const message = `There are ${alike.length - MOST_LISTED} more like that.`;
    return [...alike.slice(0, MOST_LISTED), { kind, severity: alike[0].severity, message }];
  });
}
