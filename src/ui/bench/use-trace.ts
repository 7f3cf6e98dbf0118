import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { type Lap, traceInSteps } from '../../race/lap-trace.ts';
import type { Sample } from '../../race/telemetry.ts';
import { runInSlices } from '../../storage/slices.ts';
import { setter } from '../kit/controls.tsx';

/** A lap's trace, once its drive has been re-driven that far. */
export function useTrace(
  lap: ReadonlySignal<Lap | undefined>,
): ReadonlySignal<Sample[] | undefined> {
  const traced = useSignal<{ lap: Lap; trace: Sample[] } | undefined>();
  useSignalEffect(() => {
    const shown = lap.value;
    return (
      shown && runInSlices(traceInSteps(shown), (trace) => setter(traced)({ lap: shown, trace }))
    );
  });
  return useComputed(() => (traced.value?.lap === lap.value ? traced.value?.trace : undefined));
}
