// The consumer's pages, and the servers that show them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import getPort from 'get-port';
import { ROOT, TAGS } from '../../scripts/project.ts';
import { scriptTag } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { env, type Project, read, run } from './install.ts';

export interface Server {
  url: string;
  stop: () => Promise<unknown>;
}

const VITE = 'node_modules/vite/bin/vite.js';

/** The code block of docs/embedding.md whose first line names `file`. */
function documented(file: string): string {
  const blocks = read(ROOT, 'docs/embedding.md').split('```');
  const block = blocks.find((text, index) => index % 2 === 1 && text.split('\n')[1].includes(` ${file}`));
  if (!block) throw new Error(`docs/embedding.md has no code block for ${file}.`);
  return block.slice(block.indexOf('\n') + 1);
}

/** Pages are written here, since the project's own dev server would scan any that lay in the checkout. */
export function writePages({ folder }: Project): void {
  const page = (head: string): string =>
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">
    ${head}<body><div id="root"></div><button>Elsewhere</button>`;
  const plain = scriptTag('plain/main.js');
  const embeds = TAGS.map((tag) => scriptTag(`node_modules/pocket-arcade/dist/embed/${tag}.js`));
  const games = (extension: string): string =>
    `import { LitElement } from 'lit';
    ${TAGS.map((tag) => `import 'pocket-arcade/${tag}${extension}';`).join('')}
    Object.assign(globalThis, { HostLitElement: LitElement });`;
  const files = {
    'embed.html': page(embeds.join('') + plain),
    'import-map.html': page(documented('import-map.html') + scriptTag('games.js') + plain),
    'games.js': games('.js'),
    'games.ts': games(''),
    'react.html': page(scriptTag('/react/main.tsx')),
    'react-example.html': page(scriptTag('/react/example.tsx')),
    'react/Puzzle.tsx': documented('Puzzle.tsx'),
    'vue.html': page(scriptTag('/vue/main.ts')),
    'vue-example.html': page(scriptTag('/vue/example.ts')),
    'vue/Puzzle.vue': documented('Puzzle.vue'),
    'documented.config.js': documented('vite.config.js'),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

export const serveFiles = ({ folder }: Project): Promise<Server> => serve({ root: folder });

export async function serveViteBuild({ folder }: Project): Promise<Server> {
  await run(folder, process.execPath, VITE, 'build', '--base', '/shop/');
  return serve({ root: join(folder, 'dist'), base: '/shop/' });
}

/** Starts a command, and waits until it prints the address that it serves. */
export async function serveBy(cwd: string, [command, ...args]: string[], settings = {}): Promise<Server> {
  // npx starts a shell, which may not pass a signal on. A process group of their own stops them all.
  const detached = command === 'npx';
  const child = spawn(command, args, {
    cwd,
    env: { ...env, ...settings },
    detached,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
      if (address) resolve(address[0]);
    });
    closed.then(([code]) => reject(new Error(`${command} exited with ${code} before it listened.`)), reject);
  });
  return {
    url,
    stop() {
      process.kill(detached ? -child.pid! : child.pid!);
      return closed;
    },
  };
}

export const serveViteDev = async ({ folder }: Project): Promise<Server> =>
  serveBy(folder, [
    process.execPath,
    VITE,
    '--force',
    '--host',
    '127.0.0.1',
    '--port',
    String(await getPort()),
  ]);
