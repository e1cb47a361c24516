import { defineMessages } from '../../../core/catalogue.ts';

export const optionMessages = defineMessages('pixel-bazooka.settings', {
  blood: 'Blood',
  /** Edit mode is the settings that change the rules. It is not the level editor. */
  playerSection: 'Edit mode: player',
  enemiesSection: 'Edit mode: enemies',
  levelSection: 'Edit mode: level',
  eachEnemySection: 'Edit mode: each enemy',
  hearts: 'Hearts',
  power: 'Bazooka power',
  reload: 'Reload time',
  enemies: 'Enemies',
  weapons: 'Weapons',
  fireRate: 'Firing rate',
  accuracy: 'Accuracy',
  tnt: 'TNT barrels',
  plain: 'Plain barrels',
  explosions: 'Explosion power',
  gravity: 'Gravity',
  enemyArmour: 'Enemy {number} armour',
  enemyWeapon: 'Enemy {number} weapon',
  /** The choice that leaves a thing as the level has it. */
  auto: 'Auto',
  on: 'On',
  off: 'Off',
  multiplier: '{value, number}×',
  seconds: '{value, number} s',
});

export const WEAPON_NAMES = defineMessages('pixel-bazooka.weapons', {
  slingshot: 'Slingshot',
  bow: 'Bow',
  gun: 'Gun',
});

export const FIRE_RATE_NAMES = defineMessages('pixel-bazooka.fireRates', {
  slow: 'Slow',
  medium: 'Medium',
  fast: 'Fast',
});
