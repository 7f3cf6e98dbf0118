import type { Rect } from '../sim/geometry.ts';

export interface Problem {
  kind: string;
  /** An error stops a lap; a warning does not. */
  severity: 'error' | 'warning';
  /** For a track's maker. It numbers gates, walls, surfaces and a road's points from 1. */
  message: string;
  /** What to mark on the map. */
  area?: Rect;
  /** Only ever something that the maker placed; `index` is its place among those. */
  item?: { list: 'checkpoints' | 'walls' | 'surfaces'; index: number } | { list: 'start' };
  /** For a road, and for the gates and the start that it gives: the nearest of its points. */
  point?: { road: number; index: number };
}

export type Mark = Pick<Problem, 'area' | 'item' | 'point'>;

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
