import { defineMessages } from '../../core/catalogue.ts';

export const achievementMessages = defineMessages('achievements', {
  firstLight: 'First Light',
  firstLightTask: 'Earn a star in any game.',
  constellation: 'Constellation',
  constellationTask: 'Collect 100 stars.',
  grandTour: 'Grand Tour',
  grandTourTask: 'Earn a star in each of seven games.',
  regular: 'Regular',
  regularTask: 'Build a daily streak of 7 days.',
  partOfTheFurniture: 'Part of the Furniture',
  partOfTheFurnitureTask: 'Build a daily streak of 30 days.',
  fullHouse: 'Full House',
  fullHouseTask: 'Finish seven dailies of the same date.',
});
