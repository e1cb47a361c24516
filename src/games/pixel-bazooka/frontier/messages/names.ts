import { defineMessages } from '../../../../core/catalogue.ts';

/** In the order of the levels. */
export const LEVEL_NAMES = defineMessages('pixel-bazooka.frontier.levels', {
  dryGulch: 'Dry Gulch',
  twoMesas: 'Two Mesas',
  ironHats: 'Iron Hats',
  strongbox: 'The Strongbox',
  highTrestle: 'High Trestle',
  fortSundown: 'Fort Sundown',
  tinderVillage: 'Tinder Village',
  monkeyPagoda: 'Monkey Pagoda',
  rubberGrove: 'Rubber Grove',
  sunTemple: 'Sun Temple',
  ricochetFalls: 'Ricochet Falls',
  juggernaut: 'The Juggernaut',
  updraught: 'Updraught',
  packIce: 'Pack Ice',
  windWall: 'Wind Wall',
  coldCurrent: 'Cold Current',
  crevasse: 'The Crevasse',
  auroraKeep: 'Aurora Keep',
  hotAir: 'Hot Air',
  deadWeight: 'Dead Weight',
  smokestacks: 'Smokestacks',
  assemblyLine: 'Assembly Line',
  furnace: 'The Furnace',
  thunderhead: 'The Thunderhead',
});

export const mapMessages = defineMessages('pixel-bazooka.frontier.map', {
  canyon: 'Sundown Canyon',
  canyonSummary: 'Clusters, steel and drills',
  jungle: 'The Green Deep',
  jungleSummary: 'Fire and rubber',
  glacier: 'Aurora Shelf',
  glacierSummary: 'Fans and shields',
  foundry: 'The Ironworks',
  foundrySummary: 'Balloons over lava',
  beyond: 'The Far Frontier',
  beyondSummary: 'Fortresses without end',
  endingTitle: 'The sky is clear',
  ending: 'The Thunderhead is down. Beyond the Ironworks, the fortresses never end.',
});

export const PIECE_NAMES = defineMessages('pixel-bazooka.frontier.pieces', {
  steel: 'Steel',
  rubber: 'Rubber',
  fan: 'Fan',
  generator: 'Generator',
  balloon: 'Balloon',
  /** An armoured vehicle. */
  juggernaut: 'Juggernaut',
  airship: 'Airship',
});
