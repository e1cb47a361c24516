import { defineMessages } from '../../core/catalogue.ts';

export const padMessages = defineMessages('element.gamepad', {
  title: 'Gamepad',
  leftStick: 'Left stick',
  rightStick: 'Right stick',
  directionPad: 'D-pad',
  move: 'Move',
  steer: 'Steer',
  aim: 'Aim and set the power',
  pick: 'Pick',
  draw: 'Pick a path up, or put it down',
  shoot: 'Shoot',
  erase: 'Erase',
  zoom: 'Zoom',
  fine: 'Hold for finer D-pad steps',
  back: 'Cancel, or go back',
  otherButtons: 'Reach the other buttons',
  pause: 'Pause or resume',
});
