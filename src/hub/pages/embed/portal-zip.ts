import { strFromU8, strToU8, zipSync } from 'fflate';
import { type Embedding, frameQueryOf } from './snippet.ts';

/** Packs the frame and one game as a portal wants them: index.html at the root, and only relative paths. */
export async function portalZipOf(embedding: Embedding, app: string): Promise<File> {
  async function read(path: string): Promise<Uint8Array> {
    const response = await fetch(new URL(`embed/${path}`, app));
    if (!response.ok) throw new Error(`embed/${path} gave status ${response.status}.`);
    return new Uint8Array(await response.arrayBuffer());
  }
  const filesOf = async (name: string): Promise<string[]> =>
    JSON.parse(strFromU8(await read(`${name}/files.json`))) as string[];

  const paths = (await Promise.all(['frame', embedding.tag].map(filesOf))).flat();
  const entries = await Promise.all(paths.map(async (path) => [path, await read(path)] as const));
  const { 'frame.html': page, ...others } = Object.fromEntries(entries);
  // A portal opens index.html with no query. This one is percent-encoded, so only its `&` needs escaping.
  const query = frameQueryOf(embedding).replaceAll('&', '&amp;');
  const index = strFromU8(page).replace(/(?<=name="frame-query" content=")/, () => query);
  const zip = zipSync({ 'index.html': strToU8(index), ...others });
  return new File([zip], `${embedding.tag}.zip`, { type: 'application/zip' });
}
