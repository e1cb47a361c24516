import { defineMessages } from '../../../../core/catalogue.ts';

export const mapMessages = defineMessages('bounce-ball.haunts.map', {
  fair: 'Bumpers and bombs',
  manor: 'Portals and ghost balls',
  wreck: 'Whirlpools and the tide',
  tide: 'The tide',
  endingTitle: 'The haunts are quiet',
  endingText: 'The Kraken sinks out of sight, and every wisp you freed rises to the stars.',
});
