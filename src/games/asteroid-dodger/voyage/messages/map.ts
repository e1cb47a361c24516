import { defineMessages } from '../../../../core/catalogue.ts';

export const mapMessages = defineMessages('asteroid-dodger.voyage.map', {
  // What each sector holds.
  homeBelt: 'Rocks, gems and near misses',
  iceRings: 'Comets and splitting ice',
  wreckYard: 'Mines and laser fences',
  corona: 'Flares and solar wind',
  livingNebula: 'Jellies and stalkers',
  eventHorizon: 'Twin moons and gravity wells',
  grandTour: 'All six set pieces, on one hull',

  endingTitle: 'Home again',
  endingText: 'You have crossed all six sectors in one flight. Now fly closer, for every star.',
});
