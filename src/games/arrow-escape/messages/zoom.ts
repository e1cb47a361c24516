import { defineMessages } from '../../../core/catalogue.ts';

/** Captions for a board that is too large to show at once. */
export const zoomMessages = defineMessages('arrow-escape.zoom', {
  // These two follow a tap, or a key, that brought an arrow's whole lane into view.
  tapAgain: 'If its lane is clear, tap it again',
  pickAgain: 'If its lane is clear, pick it again',
  zoomFirst: 'Tap to zoom in, then tap an arrow',
  /** `caption` is the usual one, such as "12 to go". */
  zoomAgain: '{caption}. Tap to zoom in',
  tapOrDrag: 'Tap an arrow, or drag to look around',
});
