// Builds the product, runs the three kinds of test, and adds up their results.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installBrowserIfMissing } from './browser.ts';
import { ROOT } from './project.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
const total = { passed: 0, failed: 0 };

function node(title: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  console.log(`\n── ${title} ──`);
  const options = { cwd: ROOT, env: { ...process.env, ...env }, stdio: 'inherit' } as const;
  return spawnSync(process.execPath, args, options).status === 0;
}

/** Runs a suite that writes TAP's closing counts to `report`. One that dies before that is a failure. */
function suite(title: string, args: (report: string) => string[]): void {
  const report = join(scratch, title);
  const succeeded = node(title, args(report), { TEST_REPORT: report });
  const counts = existsSync(report) ? readFileSync(report, 'utf8') : '';
  const count = (name: string): number =>
    Number(new RegExp(`^# ${name} (\\d+)$`, 'm').exec(counts)?.[1] ?? 0);
  total.passed += count('pass');
  total.failed += Math.max(count('fail') + count('cancelled'), succeeded ? 0 : 1);
}

const nodeTest = (suffix: string) => (report: string) => [
  '--import=tsx',
  '--test',
  '--test-concurrency=2',
  '--test-reporter=spec',
  '--test-reporter-destination=stdout',
  '--test-reporter=tap',
  `--test-reporter-destination=${report}`,
  ...readdirSync(join(ROOT, 'test'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(suffix) && !file.includes('node_modules'))
    .map((file) => join('test', file)),
];

installBrowserIfMissing();
if (!node('Build', ['--import=tsx', 'scripts/build.ts'])) total.failed++;
suite('Node tests', nodeTest('.test.ts'));
suite('Browser tests', () => ['node_modules/@web/test-runner/dist/bin.js']);
suite('End-to-end tests', nodeTest('.e2e.ts'));
rmSync(scratch, { recursive: true });

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
