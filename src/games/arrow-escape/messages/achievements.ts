import { defineMessages } from '../../../core/catalogue.ts';

export const achievementMessages = defineMessages('arrow-escape.achievements', {
  thisWayOut: 'This Way Out',
  thisWayOutTask: 'Clear 10 levels.',
  trafficControl: 'Traffic Control',
  trafficControlTask: 'Earn three stars on 40 levels.',
  straightArrow: 'Straight Arrow',
  straightArrowTask: 'Clear an Expert board with no hint and no mistake.',
  rushHour: 'Rush Hour',
  rushHourTask: 'Clear a board of 20×20 or more with no hint and no mistake.',
  escapeArtist: 'Escape Artist',
});
