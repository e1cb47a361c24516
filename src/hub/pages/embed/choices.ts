// Turns what the form holds into an embedding that the game accepts.
import type { Mode } from '../../../core/game.ts';
import { clamp } from '../../../core/maths.ts';
import { lastLevelOf } from '../../../core/setup.ts';
import { findManifest, manifests } from '../../../games/index.ts';
import type { Embedding } from './snippet.ts';

export const HEIGHT = 560;
/** The least and the most that a field takes. */
export const SIDES = [240, 4000] as const;

/** What the colour fields start with. */
export const COLOURS = { scenery: '#fbf6ea', board: '#ffffff', path: '#b3261e', accent: '#b3261e' };
type Colour = keyof typeof COLOURS;

/** Only a logic game has a board and paths to colour. */
export const coloursOf = (tag: string): Colour[] =>
  findManifest(tag)!.sells === 'hint' ? ['scenery', 'board', 'path', 'accent'] : ['accent'];

/** A mode that needs a board of its own cannot be embedded from here. */
export const modesOf = (tag: string): [string, Mode][] =>
  Object.entries(findManifest(tag)!.modes).filter(([, mode]) => !mode.takesPuzzle);

export function embeddingOf(form: FormData): Embedding {
  const text = (name: string): string => ((form.get(name) as string | null) ?? '').trim();
  const within = (name: string, min: number, max: number): string =>
    text(name) && String(clamp(Math.round(Number(text(name))), min, max));
  const tag = text('game') || manifests[0].tag;

  const modes = modesOf(tag);
  const [mode, info] = modes.find(([key]) => key === text('mode')) ?? modes[0] ?? [''];
  const { levelled, sizes } = info ?? {};
  const setup: Embedding['attributes'] = form.has('daily')
    ? { daily: true, 'time-zone': text('time-zone') }
    : {
        mode,
        level: levelled ? within('level', 1, lastLevelOf(info)) : '',
        size: sizes ? within('size', sizes.min, sizes.max) : '',
        seed: text('seed'),
      };

  const hasColours = form.has('colours');
  const colours = coloursOf(tag).map((name) => [name, text(name) || COLOURS[name]]);
  const font = CSS.supports('font-family', text('font')) ? text('font') : '';
  return {
    tag,
    attributes: {
      ...setup,
      lang: text('lang'),
      theme: hasColours ? 'plain' : text('theme') !== 'auto' && text('theme'),
      storage: form.has('off') ? 'off' : text('storage'),
      muted: form.has('muted'),
      autoplay: form.has('autoplay'),
    },
    look: hasColours ? { ...Object.fromEntries(colours), font } : {},
    width: Number(within('width', ...SIDES)),
    height: Number(within('height', ...SIDES)) || HEIGHT,
  };
}
