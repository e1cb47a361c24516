import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { SERVER_META } from '../progress/protocol.ts';

/** These have a hash of their contents in their names. */
const HASHED = /^(assets|embed\/[^/]+)\/.+-[\w-]{8}\.\w+$/;

const page = {
  name: 'index.html',
  type: 'text/html',
  mark: (html: string): string => html.replace('<title>', `<meta name="${SERVER_META}" content="./" />$&`),
};

/** Changes the page's precache revision, so that an app installed from a static host at this address fetches the marked page. */
const worker = {
  name: 'sw.js',
  type: 'text/javascript',
  mark: (code: string): string => code.replace(/index\.html["'`],"?revision"?:["'`]/, '$&served-'),
};

/** Serves the built app from `root`, marked so that it knows of the API without asking. */
export async function serveSite(app: FastifyInstance, root: string): Promise<void> {
  const marked = { '/': page, '/index.html': page, '/sw.js': worker };
  for (const [url, { name, type, mark }] of Object.entries(marked)) {
    app.get(url, async (_request, reply) => {
      const text = mark(await readFile(join(root, name), 'utf8'));
      return reply.type(`${type}; charset=utf-8`).header('cache-control', 'no-cache').send(text);
    });
  }
  await app.register(files, {
    root,
    index: false,
    dotfiles: 'ignore',
    acceptRanges: false,
    cacheControl: false,
    setHeaders(reply, path) {
      const hashed = HASHED.test(relative(root, path).replaceAll(sep, '/'));
      reply.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
