import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/project.ts';

/** The app is to open in half the time that it took at this commit. */
export const BASELINE_COMMIT = '1026d2f';

const CACHE = join(ROOT, 'node_modules/.cache/bench');

const run = (cwd: string, command: string, ...args: string[]): Buffer =>
  execFileSync(command, args, { cwd, stdio: 'pipe', env: { ...process.env, OUT_DIR: 'dist' } });

function isInHistory(): boolean {
  try {
    run(ROOT, 'git', 'cat-file', '-e', `${BASELINE_COMMIT}^{commit}`);
    return true;
  } catch {
    return false;
  }
}

/** The folder of that commit's app, built once with its own dependencies. Undefined if git lacks the commit. */
export function buildBaseline(): string | undefined {
  const app = join(CACHE, BASELINE_COMMIT);
  if (existsSync(app)) return app;
  if (!isInHistory()) return undefined;
  // Outside node_modules, where the build would take its sources for a dependency's.
  const checkout = mkdtempSync(join(tmpdir(), 'pocket-arcade-baseline-'));
  try {
    run(ROOT, 'git', 'archive', `--output=${join(checkout, 'source.tar')}`, BASELINE_COMMIT);
    run(checkout, 'tar', '-xf', 'source.tar');
    run(checkout, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
    run(checkout, 'npm', 'run', 'build', '--', 'app');
    // Renamed once it is whole, so that a run which is cut off leaves no half of it to be measured.
    cpSync(join(checkout, 'dist/app'), `${app}.partial`, { recursive: true });
    renameSync(`${app}.partial`, app);
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
  return app;
}
