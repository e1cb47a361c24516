import { defineMessages } from '../../../../core/catalogue.ts';

/** Kinds of missile, as buttons. */
export const MISSILE_NAMES = defineMessages('pixel-bazooka.frontier.missiles', {
  plain: 'Plain',
  cluster: 'Cluster',
  drill: 'Drill',
  /** The missile that sets things alight. */
  fire: 'Flame',
});

/** Each shows when its piece first appears. */
export const LESSONS = defineMessages('pixel-bazooka.frontier.lessons', {
  cluster: 'Choose Cluster, and lob it: it splits in five at the top.',
  restock: 'Two plain shots bring back a missile that has run out.',
  steel: 'Steel never breaks, but it falls. Break what holds it up.',
  drill: 'A Drill bores through steel and earth, then goes off.',
  fire: 'Flame spreads through all the wood that touches.',
  rubber: 'Missiles bounce off striped rubber. Bank one in from behind.',
  juggernaut: 'Only the boiler at its back can be hurt. It stops to shoot.',
  fan: 'A fan lifts missiles. Shoot low, and ride the air up.',
  generator: 'No blast hurts a shielded enemy. Break the generator first.',
  balloon: 'Burst a balloon, and its deck falls.',
  airship: 'Hit the gondola, or set the envelope on fire. Aim ahead of it.',
});

/** For screen readers. */
export const announcements = defineMessages('pixel-bazooka.frontier.announcements', {
  aim: '{degrees, plural, one {# degree} other {# degrees}}, power {power}. {surface, select, steel {Hits steel.} rubber {Hits rubber.} fan {Hits fan.} generator {Hits generator.} other {Hits balloon.}}',
  loaded: 'Loaded: {missile}.',
  restocked: 'Missiles restocked.',
  deflected: 'A shield stopped the blast.',
  bossHit: 'Boss hit, {health} health left.',
  bossDown: 'Boss down.',
});

export const helpMessages = defineMessages('pixel-bazooka.frontier.help', {
  missilesTitle: 'Missiles',
  missiles:
    'Cluster splits at the top of its arc, Drill bores through steel, and Flame burns wood and rubber. Two plain shots restock one that has run out.',
  piecesTitle: 'Machines',
  pieces:
    'Steel stops a blast, and rubber bounces a missile. Fans lift, generators shield and balloons carry, until you break them.',
  keysTitle: 'Missile keys',
  keys: '1 to 4 choose a missile, and Q takes the next.',
});

export const resultMessages = defineMessages('pixel-bazooka.frontier.result', {
  bossDown: 'Boss down!',
});
