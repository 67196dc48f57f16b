export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.[jt]s'],
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: { module: 'ESNext', isolatedModules: true, esModuleInterop: true },
      },
    ],
  },
  globalSetup: '<rootDir>/__tests__/support/gemini-cli.js',
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.js'],
  // An end-to-end test starts real processes, and some wait out the CLI's own retries.
  testTimeout: 240_000,
  maxWorkers: 2,
};
