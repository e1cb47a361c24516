import type { Message } from '../../core/catalogue.ts';
import { findLink } from '../../core/link.ts';
import { accountMessages as m } from '../messages/account.ts';
import { CloudError } from './error.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A server's address as typed or pasted, in the form that requests need. `scheme` is the page's, as `https:`. */
export function serverAddress(typed: string, scheme: string): string {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const bare = !text.includes('://');
  const refuse = (message: Message): never => {
    throw new CloudError('bad-address', message);
  };
  let url: URL;
  try {
    url = new URL(bare ? `https://${text}` : text);
  } catch {
    return refuse(m.notAnAddress);
  }
  if (/\s/.test(text)) refuse(m.addressHasSpaces);
  if (!/^https?:$/.test(url.protocol)) refuse(m.addressScheme);
  if (url.username || url.password) refuse(m.addressHasPassword);
  const local = LOOPBACK.test(url.hostname);
  if (bare && local) url.protocol = 'http:';
  if (scheme === 'https:' && url.protocol === 'http:' && !local) refuse(m.addressInsecure);
  return url.origin + url.pathname.replace(/(?<!\/)\/*(index\.html)?$/, '/');
}

/** A join link that was pasted in place of a code or an address. It names a server unless that is its own site. */
export function readJoinLink(pasted: string, scheme: string): { code: string; server: string } | undefined {
  const link = pasted.includes('#/cloud?') ? findLink(pasted) : undefined;
  if (link?.isCut) throw new CloudError('bad-address', m.linkCutShort);
  const code = link?.get('join');
  if (!code) return undefined;
  const site = pasted
    .slice(0, pasted.indexOf('#/cloud?'))
    .split(/[\s<("]/)
    .at(-1)!;
  return { code, server: serverAddress(link!.get('server') ?? site, scheme) };
}
