import { defineMessages } from '../../../../core/catalogue.ts';

export const chartHelpMessages = defineMessages('number-nexus.constellations-help', {
  starsTitle: 'Light the stars',
  starsText:
    'Link equal neighbours to double them, or four to double twice. End on a star with its number or more to light it, before the moves run out.',
  iceTitle: 'Ice and dark matter',
  iceText: 'End a chain beside them to clear them. Dark matter spreads after each move that clears none.',
  wildTitle: 'Wild and anchored bubbles',
  wildText: 'A wild bubble links as any number. An anchored one is never used up.',
  wellTitle: 'Wells and comets',
  wellText: 'Bubbles fall toward a well to fill the gaps. Every comet must fall in.',
  keysText:
    'Arrows or WASD move, N goes by value, and Space picks. Pick the last bubble again to merge. Z undoes, and M opens the chart.',

  // The result dialog.
  won: 'A new star shines',
  constellationDone: 'Constellation complete',
  outOfMoves: 'Out of moves',
  blocked: 'Nothing left to merge',
  starRule: 'Three stars in {three} moves, two in {two}',
  goalsLeft: 'Still to do',

  // The map.
  lanternSummary: 'Stars, cascades and ice',
  heronSummary: 'Wild bubbles',
  ferrySummary: 'Anchored bubbles',
  whaleSummary: 'Gravity wells and comets',
  mothSummary: 'Dark matter',
  crownSummary: 'Everything at once',
  ice: 'Ice',
  wild: 'Wild bubble',
  anchor: 'Anchor',
  well: 'Gravity well',
  comet: 'Comet',
  dark: 'Dark matter',
  endingTitle: 'The sky is charted',
  endingText: 'Sixty stars shine in six constellations. Can you earn three stars at each?',
});
