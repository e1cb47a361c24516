import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';
import { DIST } from '../../scripts/project.ts';

export interface SiteOptions {
  /** The folder to serve. The default is the built app, which has the embeds at `embed/`. */
  root?: string;
  /** The sub-path, with a slash at each end. */
  base?: string;
  gzip?: boolean;
  cors?: boolean;
  /** Browsers may keep the files of `assets/`, as docs/self-hosting.md advises. */
  caching?: boolean;
  /** A Content-Security-Policy for every response. */
  csp?: string;
}

export interface Site {
  /** Ends in a slash. */
  url: string;
  /** Contents by relative path, served in place of the folder's. */
  files: Map<string, string | Buffer>;
  /** Each file sent, with its size on the wire. */
  sent: { path: string; bytes: number }[];
  stop: () => Promise<void>;
}

const COMPRESSIBLE = /text|javascript|json|svg/;

/** A static host on a free loopback port, which makes each site an origin of its own. */
export async function serve(options: SiteOptions = {}): Promise<Site> {
  const { root = join(DIST, 'app'), base = '/', gzip, cors, caching, csp } = options;
  const files: Site['files'] = new Map();
  const sent: Site['sent'] = [];

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    // Browsers ask for this by themselves, and log an error at a 404.
    if (pathname === '/favicon.ico') return response.writeHead(204).end();
    if (!pathname.startsWith(base)) return response.writeHead(404).end();
    const path = pathname.replace(/\/$/, '/index.html').slice(base.length);
    const content = files.get(path) ?? (await readFile(join(root, path)).catch(() => undefined));
    if (content === undefined) return response.writeHead(404).end();

    const type = lookup(path) ?? 'application/octet-stream';
    const compress = gzip && COMPRESSIBLE.test(type);
    const body = compress ? gzipSync(content, { level: 9 }) : Buffer.from(content);
    sent.push({ path, bytes: body.length });
    const headers = {
      'content-type': type,
      'cache-control': caching && path.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      ...(compress && { 'content-encoding': 'gzip' }),
      ...(cors && { 'access-control-allow-origin': '*' }),
      ...(csp && { 'content-security-policy': csp }),
    };
    return response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const stop = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, files, sent, stop };
}
