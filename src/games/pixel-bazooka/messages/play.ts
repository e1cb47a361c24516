import { defineMessages } from '../../../core/catalogue.ts';

export const hudMessages = defineMessages('pixel-bazooka.hud', {
  hearts: 'Hearts',
  enemies: 'Enemies',
  /** A button: crouch, without firing. */
  duck: 'Duck',
  fire: 'Fire',
  levelNumber: 'LEVEL {level}',
  /** The rules are not the standard ones. */
  customRules: 'Custom',
  shots: 'Shots {shots}',
  par: 'Par {par}',
  tailwind: 'Tailwind {strength}',
  headwind: 'Headwind {strength}',
  explosive: 'Explosive rounds ×{left}',
  rapid: 'Rapid fire',
  shield: 'Shield ×{left}',
  notLoaded: 'Still reloading',
  tutorialTouch: 'Pull back anywhere, and let go',
  tutorialMouse: 'Point to aim, and click to fire',
  tutorialDuck: 'Stay down while an enemy shows “!”',
});

export const adviceMessages = defineMessages('pixel-bazooka.advice', {
  walledIn:
    'No blast digs the cliff in front of you. Lob over it, or pause and copy the level in the editor, which lowers it.',
  howToDuck: 'You stand while you aim. When an enemy shows “!”, fire or call the shot off to duck.',
  winSooner: 'Sandbags wear out. Set off barrels and break supports to win sooner.',
});

/** For screen readers. */
export const announcements = defineMessages('pixel-bazooka.announcements', {
  battle:
    '{name}. {enemies, plural, one {# enemy} other {# enemies}}, {hearts, plural, one {# heart} other {# hearts}}.',
  aim: '{degrees, plural, one {# degree} other {# degrees}}, power {power}. {surface, select, ground {Hits ground.} wood {Hits wood.} stone {Hits stone.} barrel {Hits barrel.} enemy {Hits enemy.} water {Hits water.} spikes {Hits spikes.} lava {Hits lava.} other {Hits nothing.}}',
  kill: 'Enemy down, {left} left.',
  hurt: 'You are hit. {hearts, plural, one {# heart} other {# hearts}} left.',
  duck: 'Duck!',
  armourCracked: 'Armour cracked.',
  barrierBroken: 'Your barrier is down.',
  powerUp: '{kind, select, explosive {Explosive rounds.} rapid {Rapid fire.} other {Shield.}}',
});
