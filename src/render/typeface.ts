import regular from '@fontsource/poppins/files/poppins-latin-400-normal.woff2?url&no-inline';
import semibold from '@fontsource/poppins/files/poppins-latin-600-normal.woff2?url&no-inline';

// Fonts belong to the whole document, so a name of our own leaves a host's Poppins as it is.
const FAMILY = 'Pocket Arcade Poppins';

export const TYPEFACE = `"${FAMILY}", system-ui, sans-serif`;

let faces: FontFace[] | undefined;
let loading: Promise<unknown> | undefined;

const face = (url: string, weight: string): FontFace =>
  new FontFace(FAMILY, `url("${url}")`, { weight, display: 'swap' });

export function addTypefaceTo({ fonts }: Document): void {
  for (const each of (faces ??= [face(semibold, '600'), face(regular, '400')])) fonts.add(each);
}

export const hasTypeface = (): boolean => faces?.[0].status === 'loaded';

/** Resolves once weight 600 has come, or has failed and left the fallback. Weight 400 loads on first use. */
export async function loadTypeface(): Promise<void> {
  addTypefaceTo(document);
  await (loading ??= Promise.allSettled([faces![0].load()]));
}

/** The same for weight 400, ahead of its first use. */
export async function loadRegularWeight(): Promise<void> {
  addTypefaceTo(document);
  await Promise.allSettled([faces![1].load()]);
}
