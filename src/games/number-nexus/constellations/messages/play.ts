import { defineMessages } from '../../../../core/catalogue.ts';

export const chartMessages = defineMessages('number-nexus.constellations', {
  goals: 'Goals',
  undo: 'Undo',
  level: 'Level {level}',
  goalLeft:
    '{goal, select, stars {Stars to light: {count}} ice {Ice to break: {count}} comets {Comets to sink: {count}} other {Dark matter to clear: {count}}}',

  // Captions that bring in one idea each.
  teachStars: 'Link equal neighbours. End on a star to light it.',
  teachLongChain: 'Link four or more to double twice.',
  teachCascade: 'A new bubble pulls in its equals beside it, and doubles again.',
  teachBuilding: 'A star needs its number or more. Build up beside it.',
  teachUndo: 'You can undo one move in each level.',
  teachIce: 'End a chain beside ice to break it.',
  teachDeepIce: 'Thick ice takes two merges to break.',
  teachWild: 'A wild bubble links as any number.',
  teachMakingWilds: 'Link five or more to leave a wild bubble.',
  teachAnchor: 'An anchored bubble merges, but is never used up.',
  teachWell: 'Bubbles fall toward the well, and light stars that they pass.',
  teachComet: 'Merge in a comet’s way, so that it falls into the well.',
  teachDark: 'End a chain beside dark matter, or it spreads.',

  // Other captions.
  makes: 'Let go to make {value}',
  lights: 'Let go to light the star',
  tapAgain: 'Add another, or tap the last again to make {value}',
  lastMove: 'Last move. It cannot be undone.',
  pace: 'Finish in {moves, plural, one {# move} other {# moves}} for a {stars}-star rating',

  // For screen readers. `value` is the number on a bubble.
  piece:
    '{kind, select, wild {Wild} comet {Comet} dark {Dark matter} anchored {{value}, anchored} frozen {{value}, frozen} deepFrozen {{value}, in thick ice} other {{value}}}',
  cursor: '{piece}. Links to {count}.',
  cursorOnStar: '{piece}, on a star that needs {need}. Links to {count}.',
  cursorLinked: '{piece}, linked',
  merged: 'Made {value}. {moves, plural, one {# move} other {# moves}} left.',
  chainLength: '{length} linked.',
  lit: 'A star is lit. {moves, plural, one {# move} other {# moves}} left.',
  undone: 'Move undone.',

  // Drawn on the canvas.
  bonus: 'SPARE MOVES +{points}',
});
