const project = (displayName, folders) => ({
  displayName,
  testMatch: folders.map((folder) => `<rootDir>/test/${folder}/**/*.test.ts`),
  testRunner: '<rootDir>/test/support/runner.js',
  // A worker's messages to Jest need the real one.
  fakeTimers: { doNotFake: ['nextTick'] },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  modulePathIgnorePatterns: ['<rootDir>/bench/', '<rootDir>/data/'],
  globalSetup: '<rootDir>/test/support/start-mongod.ts',
  globalTeardown: '<rootDir>/test/support/stop-mongod.ts',
});

/** The long runs of random calls. */
const FUZZ = '/test/api/(fuzz|counts|.*-properties)\\.test\\.ts$';

export default {
  // It only ends a test that hangs. Beside two other workers and lint, building the demo's world can take over a minute.
  testTimeout: 180_000,
  // On two cores, the third uses the time that the others spend waiting.
  maxWorkers: 3,
  testSequencer: '<rootDir>/test/support/sequencer.ts',
  // Node never frees a test file's modules.
  workerIdleMemoryLimit: '1500MB',
  projects: [
    { ...project('main', ['rules', 'api', 'cli', 'web-logic']), testPathIgnorePatterns: [FUZZ] },
    { ...project('fuzz', []), testMatch: undefined, testRegex: FUZZ },
    project('e2e', ['e2e']),
    project('faults', ['faults']),
    project('browser', ['browser']),
    project('web', ['web']),
    project('firefox', ['firefox']),
    project('package', ['package']),
    {
      ...project('sharded', ['sharded']),
      globalSetup: '<rootDir>/test/sharded/start-cluster.ts',
      globalTeardown: '<rootDir>/test/sharded/stop-cluster.ts',
    },
  ],
};
