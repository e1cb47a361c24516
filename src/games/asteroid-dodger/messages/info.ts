import { defineMessages } from '../../../core/catalogue.ts';

export const infoMessages = defineMessages('asteroid-dodger.info', {
  title: 'Asteroid Dodger',
  tagline: 'Thread a falling asteroid belt. There is always a way through.',
  classic: 'Classic',
  classicSummary: 'Every rock that you dodge makes the next ones faster.',
  storm: 'Storm',
  stormSummary: 'Top speed from the first second.',
  voyage: 'Voyage',
  voyageSummary: 'Cross six sectors. Near misses multiply your score.',
  nearMisses: 'Near misses',
  bestStreak: 'Best streak',
  dailyTask: 'Dodge 50 rocks at top speed, then as many more as you can.',
});
