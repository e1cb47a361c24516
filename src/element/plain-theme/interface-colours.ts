import { mixColour } from '../../render/colour.ts';
import { opposite, readableOn, toneOf } from '../../render/readable.ts';
import type { PageStyle } from './page-style.ts';

/** The custom properties of `styles/themes.ts`. Text, muted text and the accent each reach 4.5:1 on both surfaces. */
export function dialogColours({ surface, text, accent }: PageStyle): Record<string, number> {
  const raised = toneOf(surface, 0.07);
  const grounds = [surface, raised];
  const ink = readableOn(grounds, text, 7);
  const lead = readableOn(grounds, accent, 4.5);
  return {
    surface,
    raised,
    text: ink,
    muted: readableOn(grounds, mixColour(ink, surface, 0.35), 4.5),
    lead,
    accent: lead,
    'on-accent': opposite(lead),
    line: mixColour(surface, ink, 0.2),
  };
}

/** For a game whose scenery is the page's colour. */
export const hudColours = ({ scenery, text }: PageStyle): Record<string, number> => ({
  scenery,
  'hud-text': readableOn([scenery], text, 7),
});
