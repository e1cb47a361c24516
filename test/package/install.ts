// The package as its users get it: packed by npm or fetched by git, in a project outside the checkout.
import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/project.ts';

export interface Project {
  folder: string;
  /** The package's own folder within it. */
  installed: string;
}

/** Without what `npm run` and the build read, so that each command acts as in a new terminal. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|OUT_DIR|NODE_ENV|GIT_)/.test(name),
    ),
  ),
  NO_COLOR: '1',
};

/** Resolves to all that a command printed, and rejects with it if the command fails. */
export const run = (cwd: string, command: string, ...args: string[]): Promise<string> =>
  new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env, maxBuffer: 1 << 26 }, (error, stdout, stderr) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout + stderr),
    );
  });

export const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');

export const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.\w+$/.test(file))
    .toSorted();

export const projectAt = (folder: string): Project => ({
  folder,
  installed: join(folder, 'node_modules/pocket-arcade'),
});

const IGNORED = ['.git', ...read(ROOT, '.gitignore').split(/\/?\n/)];

const copy = (from: string, to: string): void =>
  cpSync(from, to, { recursive: true, filter: (path) => path === from || !IGNORED.includes(basename(path)) });

async function tarball(source: string): Promise<string> {
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
  await run(source, 'npm', 'pack');
  return join(
    source,
    readdirSync(source).find((file) => file.endsWith('.tgz'))!,
  );
}

async function git(source: string): Promise<string> {
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '--all');
  await run(source, 'git', ...author, 'commit', '--quiet', '--message', 'Release');
  return `git+${pathToFileURL(source).href}`;
}

/** Each turns a copy of the working tree into what `npm install` takes. */
export const SOURCES = { tarball, git };

/** Installs the package in a copy of consumer/ at `folder`. npm's output goes to its install.log. */
export async function install(folder: string, publish: (source: string) => Promise<string>): Promise<void> {
  const source = `${folder}-source`;
  copy(ROOT, source);
  copy(join(import.meta.dirname, 'consumer'), folder);
  const log = await run(
    folder,
    'npm',
    'install',

    '--no-audit',
    '--no-fund',
    await publish(source),
  );
  writeFileSync(join(folder, 'install.log'), log);
}
