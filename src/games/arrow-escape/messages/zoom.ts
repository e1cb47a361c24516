import { defineMessages } from '../../../core/catalogue.ts';

/** Captions for a board that is too large to show at once. */
export const zoomMessages = defineMessages('arrow-escape.zoom', {
  noHeartLost: 'Blocked out of sight, so no heart is lost',
  notCounted: 'Blocked out of sight, so it does not count',
  zoomFirst: 'Tap to zoom in, then tap an arrow',
  /** `caption` is the usual one, such as "12 to go". */
  zoomAgain: '{caption}. Tap to zoom in',
  tapOrDrag: 'Tap an arrow, or drag to look around',
});
