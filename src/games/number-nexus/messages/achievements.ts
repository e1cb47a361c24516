import { defineMessages } from '../../../core/catalogue.ts';

export const achievementMessages = defineMessages('number-nexus.achievements', {
  protostar: 'Protostar',
  protostarTask: 'Make a 256 bubble.',
  theNexus: 'The Nexus',
  theNexusTask: 'Make a 2048 bubble.',
  eventHorizon: 'Event Horizon',
  eventHorizonTask: 'Go on past the Nexus, and make a 4096.',
  resonance: 'Resonance',
  resonanceTask: 'Raise the combo to ×8.',
  lightSpeed: 'Light Speed',
  lightSpeedTask: 'Earn three stars in a timed game.',
  nothingWasted: 'Nothing Wasted',
  nothingWastedTask: 'Score 6,000 in limited moves without a power-up.',
  stargazer: 'Stargazer',
  starAtlas: 'Star Atlas',
});
