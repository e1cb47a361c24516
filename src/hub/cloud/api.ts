import type { Calls, ErrorReply, Health } from '../../progress/protocol.ts';
import { serverMessage } from '../../progress/server-message.ts';
import { accountMessages as m } from '../messages/account.ts';
import { connection } from './connection.ts';
import { CloudError } from './error.ts';

export interface RequestOptions {
  body?: unknown;
  /** In place of the connection's. */
  server?: string;
  /** In place of the session's. */
  token?: string;
  /** How long to wait for the whole reply. */
  seconds?: number;
}

/** An unhealthy server sends its health with status 503. */
const isHealth = (reply: unknown): reply is Health => (reply as Health | null)?.name === 'pocket-arcade';

const isRefusal = (reply: unknown): reply is ErrorReply =>
  typeof (reply as ErrorReply | null)?.message === 'string';

const tokenFor = (server: string | undefined): string | undefined =>
  connection.session?.server === server ? connection.session?.token : undefined;

/**
 * The app's one way to the server, as in `request('GET /api/health')`. It adds the token while sync is on,
 * and rejects only with a `CloudError`.
 */
export async function request<Reply>(
  line: string,
  { body, server = connection.server, token = tokenFor(server), seconds = 15 }: RequestOptions = {},
): Promise<Reply> {
  if (!server) throw new CloudError('no-server', m.noServer);
  const [method, path] = line.split(' /');
  const { host } = new URL(server);
  const signal = AbortSignal.timeout(seconds * 1000);
  const unreached = (): never => {
    if (!navigator.onLine) throw new CloudError('offline', m.offline);
    if (signal.aborted) throw new CloudError('too-slow', m.tooSlow({ host }));
    // Only an address on this device gets here, which other browsers do reach.
    const isMixed = server.startsWith('http:') && globalThis.location?.protocol === 'https:';
    throw new CloudError(
      'unreachable',
      isMixed ? m.insecureUnreachable({ host, server }) : m.unreachable({ host }),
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
  if (response.ok ? reply instanceof Object : path === 'api/health' && isHealth(reply)) return reply as Reply;

  const { status } = response;
  const [code, reason] = isRefusal(reply)
    ? [reply.code, serverMessage(reply.reason, reply.message)]
    : ['strange-reply', m.strangeReply({ host, status })];
  const held = connection.session ?? connection.dormant;
  if (code === 'signed-out' && token && token === held?.token) connection.signOut(true);
  throw new CloudError(code, reason, status, Number(response.headers.get('retry-after')) || 0);
}

/** `request`, with the types of the account and sync protocol. */
export const call = <Line extends keyof Calls>(
  line: Line,
  body?: Calls[Line]['body'],
  options?: RequestOptions,
): Promise<Calls[Line]['reply']> => request(line, { ...options, body });
