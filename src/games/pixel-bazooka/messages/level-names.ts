import { defineMessages } from '../../../core/catalogue.ts';

// A state keeps its level's name in English, and `levelName` finds the message by it. So the English must not change.

export const CAMPAIGN_NAMES = defineMessages('pixel-bazooka.campaign', {
  oldFort: 'The Old Fort',
  timber: 'Timber',
  powderTrail: 'Powder Trail',
  tollBridge: 'Toll Bridge',
  heavyHeads: 'Heavy Heads',
  pillboxHill: 'Pillbox Hill',
  dominoes: 'Dominoes',
  galeKeep: 'Gale Keep',
  dugout: 'The Dugout',
  cinderViaduct: 'Cinder Viaduct',
  eyrie: 'The Eyrie',
  ironCitadel: 'The Iron Citadel',
});

export const fortressMessages = defineMessages('pixel-bazooka.fortress', {
  /** The name of a generated fortress, such as "Raven Keep". */
  name: '{epithet} {noun}',
});

export const EPITHETS = defineMessages('pixel-bazooka.epithets', {
  bramble: 'Bramble',
  badger: 'Badger',
  thistle: 'Thistle',
  nettle: 'Nettle',
  scorpion: 'Scorpion',
  vulture: 'Vulture',
  mirage: 'Mirage',
  jackal: 'Jackal',
  frostbite: 'Frostbite',
  wolf: 'Wolf',
  icicle: 'Icicle',
  sleet: 'Sleet',
  raven: 'Raven',
  twilight: 'Twilight',
  owl: 'Owl',
  lantern: 'Lantern',
  cinder: 'Cinder',
  brimstone: 'Brimstone',
  ember: 'Ember',
  dragon: 'Dragon',
});

/** Kinds of fortification. */
export const NOUNS = defineMessages('pixel-bazooka.nouns', {
  castle: 'Castle',
  keep: 'Keep',
  hold: 'Hold',
  citadel: 'Citadel',
  bunker: 'Bunker',
  redoubt: 'Redoubt',
  ridge: 'Ridge',
  battery: 'Battery',
  towers: 'Towers',
  watch: 'Watch',
  spires: 'Spires',
  outpost: 'Outpost',
  bridge: 'Bridge',
  crossing: 'Crossing',
  viaduct: 'Viaduct',
  span: 'Span',
});
