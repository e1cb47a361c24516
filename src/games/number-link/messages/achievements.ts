import { defineMessages } from '../../../core/catalogue.ts';

export const achievementMessages = defineMessages('number-link.achievements', {
  matchmaker: 'Matchmaker',
  matchmakerTask: 'Solve 10 levels.',
  wellConnected: 'Well Connected',
  wellConnectedTask: 'Earn three stars on 40 levels.',
  noCrossedWires: 'No Crossed Wires',
  noCrossedWiresTask: 'Solve an Expert board with no hint and no mistake.',
  switchboard: 'Switchboard',
  switchboardTask: 'Solve a board of 11×11 or more with no hint and no mistake.',
  masterWeaver: 'Master Weaver',
});
