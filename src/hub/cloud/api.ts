import type { Calls, Refusal } from '../../progress/protocol.ts';
import { connection } from './connection.ts';
import { CloudError } from './error.ts';

export { CloudError };

export interface RequestOptions {
  body?: unknown;
  /** In place of the connection's. */
  server?: string;
  /** How long to wait for the whole reply. */
  seconds?: number;
}

const isRefusal = (reply: unknown): reply is Refusal =>
  typeof (reply as Refusal | null)?.message === 'string';

/**
 * The app's one way to the server, as in `request('GET /api/health')`. It adds the token while sync is on,
 * and rejects only with a `CloudError`.
 */
export async function request<Reply>(
  line: string,
  { body, server = connection.server, seconds = 15 }: RequestOptions = {},
): Promise<Reply> {
  if (!server) throw new CloudError('no-server', 'No server is named.');
  const [method, path] = line.split(' /');
  const { host } = new URL(server);
  const token = connection.session?.server === server ? connection.session.token : undefined;
  const signal = AbortSignal.timeout(seconds * 1000);
  const unreached = (): never => {
    if (!navigator.onLine) throw new CloudError('offline', 'This device is offline.');
    throw new CloudError(
      'unreachable',
      `${host} ${signal.aborted ? 'took too long to answer' : 'cannot be reached'}.`,
    );
  };
  const headers = new Headers();
  if (token) headers.set('authorization', `Bearer ${token}`);
  if (body !== undefined) headers.set('content-type', 'application/json');
  const init = { method, headers, signal, body: JSON.stringify(body), credentials: 'omit' } as const;
  const response = await fetch(new URL(path, server), init).catch(unreached);
  if (response.status === 204) return undefined as Reply;
  const reply: unknown = await response
    .json()
    .catch((error) => (error instanceof SyntaxError ? undefined : unreached()));
  if (response.ok && reply instanceof Object) return reply as Reply;

  const { status } = response;
  const { code, message } = isRefusal(reply)
    ? reply
    : {
        code: 'strange-reply',
        message: `${host} did not answer as an arcade server does (status ${status}).`,
      };
  if (code === 'signed-out' && token && token === connection.session?.token) connection.signOut(true);
  throw new CloudError(code, message, status, Number(response.headers.get('retry-after')) || 0);
}

/** `request`, with the types of the account and sync protocol. */
export const call = <Line extends keyof Calls>(
  line: Line,
  body?: Calls[Line]['body'],
  options?: RequestOptions,
): Promise<Calls[Line]['reply']> => request(line, { ...options, body });
