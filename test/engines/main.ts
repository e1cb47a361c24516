// Usage: npm run build && npm run test:engines [-- options of node --test]
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { aptInstall, findOnPath, isRootOnDebian } from '../../scripts/browser.ts';
import { DIST } from '../../scripts/project.ts';
import { findFirefox } from './firefox.ts';

function quit(reason: string): never {
  console.error(reason);
  process.exit(1);
}

if (!existsSync(join(DIST, 'app/embed'))) quit(`There is no build in ${DIST}. Run \`npm run build\` first.`);

const found = {
  'firefox-esr': findFirefox(),
  'webkit2gtk-driver': findOnPath('WebKitWebDriver'),
  xvfb: findOnPath('Xvfb'),
};
const missing = Object.entries(found).flatMap(([name, path]) => (path ? [] : [name]));
if (missing.length > 0) {
  if (!isRootOnDebian())
    quit(
      `These tests need Linux, with Firefox, WebKitWebDriver and Xvfb on PATH. On Debian:\n  sudo apt-get install ${missing.join(' ')}`,
    );
  console.log(`Installing Debian's ${missing.join(', ')}.`);
  // With what they recommend, which has the software renderer and WebKit's sound.
  aptInstall('--install-recommends', ...missing);
}

const suite = join(import.meta.dirname, 'suite.ts');
const args = ['--import=tsx', '--test', '--test-reporter=spec', ...process.argv.slice(2), suite];
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
