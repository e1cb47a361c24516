import { mkdirSync, writeFileSync } from 'node:fs';
import { removeViteLogging, vitePlugin } from '@remcovaes/web-test-runner-vite-plugin';
import { defaultReporter } from '@web/test-runner';
import { playwrightLauncher } from '@web/test-runner-playwright';
import getPort from 'get-port';
import { tsImport } from 'tsx/esm/api';

const { shellOptions } = await tsImport('./scripts/browser.ts', import.meta.url);
const { alias } = await tsImport('./scripts/bundling.ts', import.meta.url);
const { exactPlanck } = await tsImport('./scripts/planck/plugin.ts', import.meta.url);

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** Hands the counts to scripts/test.ts. A file that fails to load is one failure. */
const countReporter = (path) => ({
  onTestRunFinished({ sessions }) {
    const tests = sessions.flatMap((session) => testsOf(session.testResults));
    const passed = tests.filter((test) => test.passed).length;
    const broken = sessions.filter((session) => session.errors.length > 0).length;
    writeFileSync(path, `# pass ${passed}\n# fail ${tests.length - passed + broken}\n`);
  },
});

/** Loading the modules costs more than most files do. The files in each of these folders leave nothing changed, and share a page. */
const SHARED = ['audio', 'board', 'element', 'storage'];

function writeEntry(folder) {
  const entry = `.cache/browser-tests/${folder}.js`;
  mkdirSync('.cache/browser-tests', { recursive: true });
  writeFileSync(entry, `import.meta.glob('/test/${folder}/**/*.browser.ts', { eager: true });`);
  return entry;
}

// Free ports and no dependency cache, so that several runs can share one checkout.
export default {
  files: [
    'test/**/*.browser.ts',
    `!test/{${SHARED.join()}}/**`,
    '!**/node_modules/**',
    ...SHARED.map(writeEntry),
  ],
  port: await getPort(),
  browsers: [playwrightLauncher({ launchOptions: shellOptions() })],
  // Only the page in front has focus and animation frames.
  concurrency: 1,
  testFramework: { config: { timeout: 20_000 } },
  filterBrowserLogs: removeViteLogging,
  reporters: [
    defaultReporter(),
    ...(process.env.TEST_REPORT ? [countReporter(process.env.TEST_REPORT)] : []),
  ],
  plugins: [
    vitePlugin({
      configFile: false,
      logLevel: 'warn',
      server: { port: await getPort(), strictPort: true, ws: false },
      resolve: { alias, conditions: ['browser', 'module', 'production'] },
      plugins: [exactPlanck],
      optimizeDeps: { noDiscovery: true },
    }),
  ],
};
