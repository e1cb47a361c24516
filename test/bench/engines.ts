import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, version } from 'vite';
import { optimization } from '../../scripts/bundling.ts';

/** By their files in peers/scenes/. */
export const PEERS = {
  floor: 'twgl.js and one typed array',
  little: 'LittleJS 1.20',
  pixi: 'Pixi 8.23',
  three: 'three 0.188',
  phaser3: 'Phaser 3.90',
  phaser4: 'Phaser 4.3',
};
export type PeerKey = keyof typeof PEERS;
export type Engine = PeerKey | 'ours';
export const PEER_KEYS = Object.keys(PEERS) as PeerKey[];
export const ENGINES: Engine[] = [...PEER_KEYS, 'ours'];

const PACKAGE = join(import.meta.dirname, 'peers');
const SCENES = join(PACKAGE, 'scenes');
export const BUILT_SCENES = join(PACKAGE, 'dist');

/** Does `work` unless it was last done from the same files. `stamp` lies among its results, and goes with them. */
async function unlessDone(stamp: string, files: string[], work: () => unknown): Promise<void> {
  const digest = files.reduce(
    (hash, file) => hash.update(readFileSync(file)),
    createHash('sha256').update(version),
  );
  const wanted = digest.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  await work();
  writeFileSync(stamp, wanted);
}

const LOCK = join(PACKAGE, 'package-lock.json');

export const installPeers = (): Promise<void> =>
  unlessDone(join(PACKAGE, 'node_modules/.installed'), [LOCK], () => {
    console.error('Installing the peers in test/bench/peers.');
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: PACKAGE, stdio: ['ignore', 2, 2] });
  });

const PAGE = `<!doctype html><meta charset="utf-8"><title>Sprites</title>
<script type="module" src="scene.js"></script><body style="margin: 0">`;

async function buildScene(engine: Engine): Promise<void> {
  const outDir = join(BUILT_SCENES, engine);
  await build({
    root: PACKAGE,
    configFile: false,
    base: './',
    logLevel: 'error',
    build: {
      outDir,
      rolldownOptions: {
        input: join(SCENES, `${engine}.js`),
        optimization,
        output: { entryFileNames: 'scene.js' },
      },
    },
  });
  writeFileSync(join(outDir, 'index.html'), PAGE);
}

/** A peer's scene is kept from run to run. Ours is built from today's `src/render`. */
export async function buildScenes(): Promise<void> {
  await installPeers();
  const sources = readdirSync(SCENES).map((file) => join(SCENES, file));
  await unlessDone(join(BUILT_SCENES, '.built'), [LOCK, import.meta.filename, ...sources], async () => {
    for (const peer of PEER_KEYS) await buildScene(peer);
  });
  await buildScene('ours');
}
