import fc from 'fast-check';

fc.configureGlobal({
  seed: Number(process.env.ONUS_TEST_SEED ?? 20270102),
  numRuns: Number(process.env.ONUS_TEST_RUNS ?? 100),
});
