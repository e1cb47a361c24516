import regular from '@fontsource/poppins/files/poppins-latin-400-normal.woff2?url&no-inline';
import semibold from '@fontsource/poppins/files/poppins-latin-600-normal.woff2?url&no-inline';

// Fonts belong to the whole document, so a name of our own leaves a host's Poppins as it is.
const FAMILY = 'Pocket Arcade Poppins';

export const TYPEFACE = `"${FAMILY}", system-ui, sans-serif`;

let loading: Promise<void> | undefined;

/** Resolves once weight 600 has come, or has failed and left the fallback. Weight 400 loads on first use. */
export const loadTypeface = (): Promise<void> => (loading ??= addFaces());

async function addFaces(): Promise<void> {
  addFace(regular, '400');
  await Promise.allSettled([addFace(semibold, '600').load()]);
}

function addFace(url: string, weight: string): FontFace {
  const face = new FontFace(FAMILY, `url("${url}")`, { weight, display: 'swap' });
  document.fonts.add(face);
  return face;
}
