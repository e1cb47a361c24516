import { defineMessages } from '../../../core/catalogue.ts';

export const packMessages = defineMessages('arrow-escape.packs', {
  mirrors: 'Mirrors',
  mirrorsSummary: 'Follow each arrow round the corners.',
  locks: 'Locks',
  locksSummary: 'Free a key, and its locks open.',
  switches: 'Switches',
  switchesSummary: 'Each switch flips its gates, so plan the order.',
});
