import { CloudError } from './error.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A server's address as typed or pasted, in the form that requests need. `scheme` is the page's, as `https:`. */
export function serverAddress(typed: string, scheme: string): string {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const bare = !text.includes('://');
  const refuse = (message: string): never => {
    throw new CloudError('bad-address', message);
  };
  let url: URL;
  try {
    url = new URL(bare ? `https://${text}` : text);
  } catch {
    return refuse('That is not a web address. It should look like arcade.example.com.');
  }
  if (/\s/.test(text)) refuse('A server’s address has no spaces.');
  if (!/^https?:$/.test(url.protocol)) refuse('A server’s address starts with https:// or http://.');
  if (url.username || url.password) refuse('A server’s address has no name or password in it.');
  const local = LOOPBACK.test(url.hostname);
  if (bare && local) url.protocol = 'http:';
  if (scheme === 'https:' && url.protocol === 'http:' && !local)
    refuse('This page is secure, so the browser lets it reach only an https:// server.');
  return url.origin + url.pathname.replace(/(?<!\/)\/*(index\.html)?$/, '/');
}
