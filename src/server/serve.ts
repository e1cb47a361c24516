import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buildApp } from './app.ts';
import type { Config } from './config.ts';
import { upgradeScores } from './leaderboards/upgrade.ts';
import { openStore } from './store/open.ts';

/** How long requests under way may take to finish, once the server is told to stop. */
const GRACE_MS = 5000;

function whyNotListening(error: NodeJS.ErrnoException, { host, port }: Config): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what uses it, or set PORT to another.`;
  if (error.code === 'EACCES') return `This user may not listen on port ${port}. Set PORT to 1024 or above.`;
  return `Cannot listen on "${host}" (${error.code}). Set HOST to an address of this machine.`;
}

/** Resolves once it listens. `fail` is called if it cannot stop cleanly. */
export async function serve(config: Config, fail: (error: Error) => void): Promise<void> {
  const site = join(import.meta.dirname, '../app');
  if (!existsSync(join(site, 'index.html')))
    throw new Error(`There is no app in ${site}. Run "npm run build".`);
  const store = await openStore(config);
  await upgradeScores(store);
  const app = await buildApp({ config, store, site });
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => {
    // A connection that was busy would be kept alive after its reply.
    setInterval(() => app.server.closeIdleConnections(), 50).unref();
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
    return (stopping ??= app.close().then(() => store.close()));
  };
  try {
    await app.listen({ host: config.host, port: config.port });
  } catch (error) {
    await stop();
    throw new Error(whyNotListening(error as NodeJS.ErrnoException, config), { cause: error });
  }
  // npm passes on the signal that the terminal has already sent, so a second one must not cut this short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop().catch(fail));

  const { address, family, port } = app.server.address() as AddressInfo;
  console.log(`Pocket Arcade is at http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`);
  console.log(`Its data is in ${config.mongodbUrl ? 'MongoDB' : config.dataFile}`);
}
