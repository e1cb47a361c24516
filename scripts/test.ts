// Builds the product, runs the three kinds of test, and adds up their results.
import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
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

const filesEndingIn = (suffix: string): string[] =>
  readdirSync(join(ROOT, 'test'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(suffix) && !file.includes('node_modules'))
    .map((file) => join(ROOT, 'test', file));

/** Starting Node costs more than most files do. The files in each of these folders leave nothing changed, and share one start. */
const SHARED = /\/test\/(games\/[^/]+|board|core|element|progress|render)\//;

function shareProcesses(files: string[]): string[] {
  const entries = files.map((file) => {
    const { href } = pathToFileURL(file);
    const folder = SHARED.exec(href)?.[1];
    if (!folder) return file;
    const entry = join(scratch, `${basename(folder)}.mjs`);
    appendFileSync(entry, `await import(${JSON.stringify(href)});\n`);
    return entry;
  });
  return [...new Set(entries)];
}

const nodeTest = (files: string[], atOnce: number) => (report: string) => [
  '--import=tsx',
  '--test',
  `--test-concurrency=${atOnce}`,
  '--test-reporter=spec',
  '--test-reporter-destination=stdout',
  '--test-reporter=tap',
  `--test-reporter-destination=${report}`,
  ...files,
];

installBrowserIfMissing();
if (!node('Build', ['--import=tsx', 'scripts/build.ts'])) total.failed++;
suite('Node tests', nodeTest(shareProcesses(filesEndingIn('.test.ts')), 2));
suite('Browser tests', () => ['node_modules/@web/test-runner/dist/bin.js']);
// These spend much of their time waiting, so three fit on two cores.
suite('End-to-end tests', nodeTest(filesEndingIn('.e2e.ts'), 3));
rmSync(scratch, { recursive: true });

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
