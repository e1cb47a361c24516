import { defineMessages } from '../../../../core/catalogue.ts';

/** Each shows for a few seconds in flight, when its subject first comes. */
export const lessonMessages = defineMessages('asteroid-dodger.voyage.lessons', {
  gems: 'Green gems mark a safe way',
  nearMiss: 'Brush rocks with your ring to score',
  multiplier: 'Three near misses raise the multiplier',
  shield: 'A shield takes one hit for you',
  ram: 'Take the bolt, then ram the rocks',
  repair: 'A heart mends your hull',
  comet: 'A comet follows each line',
  ice: 'Cracked ice splits in two',
  mine: 'A mine’s blast fills its ring',
  fence: 'The gap slides with its arrow',
  flare: 'Striped columns are about to burn',
  wind: 'Steer against the solar wind',
  jelly: 'Jellies weave as they fall',
  stalker: 'It follows you until its eye shuts',
  moon: 'Twin moons circle each other',
  well: 'Gravity wells pull you in',
});

export const playMessages = defineMessages('asteroid-dodger.voyage.play', {
  /** The score that earns a star. */
  target: 'Target',
  leg: 'Leg {leg} of {legs}',
  /** Under the name of a set piece. */
  survive: 'Survive it',

  // For screen readers.
  multiplier: 'Times {value}.',
  hull: '{hull, plural, one {# heart} other {# hearts}} left.',
  shieldLost: 'Shield lost.',
});
