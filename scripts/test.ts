// Builds the product, runs the three kinds of test, and adds up their results.
// With `quick`, it builds nothing and runs the Node tests but those named *.long.test.ts.
// A file is named so if it takes more than a few seconds, or needs the build.
// With `slow`, it runs the *.slow.ts files on the last build. `slow rules` and `slow product` each run a part of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { installBrowserIfMissing, installIfMissing, installShellIfOffered } from './browser.ts';
import { ROOT } from './project.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
const total = { passed: 0, failed: 0 };

/** A job that runs `beside` another holds its output back until that one is done. */
async function node(title: string, args: string[], env = {}, beside?: Promise<unknown>): Promise<boolean> {
  const output = beside ? 'pipe' : 'inherit';
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', output, output],
  });
  const closed = once(child, 'close');
  const held = Promise.all([child.stdout, child.stderr].flatMap((stream) => (stream ? text(stream) : [])));
  await beside;
  console.log(`\n── ${title} ──`);
  process.stdout.write((await held).join(''));
  return (await closed)[0] === 0;
}

/** Runs a suite that writes TAP's closing counts to `report`. One that dies before that is a failure. */
async function suite(
  title: string,
  args: (report: string) => string[],
  beside?: Promise<void>,
): Promise<void> {
  const report = join(scratch, title);
  const succeeded = await node(title, args(report), { TEST_REPORT: report }, beside);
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
const SHARED = /\/test\/(games\/[^/]+|board|core|element|logic|progress|render)\//;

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

const nodeTestFiles = filesEndingIn('.test.ts');

async function runQuick(): Promise<void> {
  const files = nodeTestFiles.filter((file) => !file.endsWith('.long.test.ts'));
  await suite('Quick tests', nodeTest(shareProcesses(files), 2));
}

async function runAll(): Promise<void> {
  installBrowserIfMissing();
  installShellIfOffered();
  if (!(await node('Build', ['--import=tsx', 'scripts/build.ts']))) total.failed++;
  const nodeTests = suite('Node tests', nodeTest(shareProcesses(nodeTestFiles), 2));
  await suite('Browser tests', () => ['node_modules/@web/test-runner/dist/bin.js'], nodeTests);
  // These spend much of their time waiting, so three fit on two cores.
  await suite('End-to-end tests', nodeTest(filesEndingIn('.e2e.ts'), 3));
}

/** The files in these folders only compute: they need no build or browser, and have no time limits. */
const RULES = /\/test\/(games|logic|fuzz)\//;

async function runSlow(): Promise<void> {
  const part = process.argv[3];
  const files = filesEndingIn('.slow.ts');
  const rules = files.filter((file) => RULES.test(pathToFileURL(file).href));
  // One at a time, as .ci/run has other suites beside them.
  if (part === 'rules') return suite('Slow tests of the rules', nodeTest(rules, 1));
  // Two files read PDFs, and apt allows one install at a time.
  installIfMissing({ pdftotext: 'poppler-utils' });
  const chosen = part === 'product' ? files.filter((file) => !rules.includes(file)) : files;
  await suite('Slow tests', nodeTest(chosen, 2));
}

const RUNS: Record<string, () => Promise<void>> = { all: runAll, quick: runQuick, slow: runSlow };
await RUNS[process.argv[2] ?? 'all']();
rmSync(scratch, { recursive: true });

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
