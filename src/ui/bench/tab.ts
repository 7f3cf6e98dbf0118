import type { App } from '../../app/app.ts';
import type { Pointers } from '../../render/aids/pointers.ts';
import type { Scope } from '../kit/scope.ts';
import type { BenchAnswer } from './answer.ts';
import type { BenchSweep } from './sweep.ts';

export interface Bench {
  app: App;
  answer: BenchAnswer;
  sweep: BenchSweep;
  pointers: Pointers;
}

/** Builds a tab's content each time that it is opened. */
export type Tab = (bench: Bench, scope: Scope) => HTMLElement;
