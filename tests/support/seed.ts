import fc from 'fast-check';

// The same examples on every run; SEED and RUNS search further.
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? 100),
});
