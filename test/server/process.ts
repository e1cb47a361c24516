import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { DIST } from '../../scripts/project.ts';

export interface ServerProcess {
  /** Ends in a slash. */
  url: string;
  child: ChildProcess;
  /** Resolves to the exit code. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

/** The built server in a process of its own, on a free loopback port. `env` says where its data goes. */
export async function spawnServer(
  env: Record<string, string>,
  args = [join(DIST, 'server/main.js')],
): Promise<ServerProcess> {
  const child = spawn(process.execPath, args, {
    env: { PATH: process.env.PATH, PORT: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const address = / is at (\S+)$/.exec(line)?.[1];
      if (address) resolve(address);
    });
    void exit.then(([code]) => reject(new Error(`The server exited with ${code} before it listened.`)));
  });
  return {
    url,
    child,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exit)[0];
    },
  };
}
