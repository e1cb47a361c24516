import { defineMessages } from '../../../core/catalogue.ts';

export const helpMessages = defineMessages('arrow-escape.help', {
  clearTitle: 'Clear the board',
  clear:
    'Tap an arrow, and it slithers out the way that its head points. Nothing may lie between its head and the edge.',
  heartsTitle: 'Mind your hearts',
  hearts:
    'A blocked arrow bumps and costs one of three hearts, which undo does not give back. Relaxed mode has none to lose.',
  lookTitle: 'Look before you leap',
  look: 'Hold an arrow to see its lane. If something is in the way, slide off and let go: nothing happens.',
  zoomTitle: 'Large boards',
  zoom: 'Zoomed in, drag to look around. If an arrow’s lane runs out of view, the first tap only shows the lane, and a second sends the arrow.',
  mistakes: 'Bumps',
  starRule:
    'Three stars: no hints and {three, plural, =0 {no bumps} one {at most # bump} other {at most # bumps}}.\nTwo stars: {two, plural, =0 {no bumps} one {at most # bump} other {at most # bumps}}.',
});
