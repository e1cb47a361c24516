import { BLUE, CYAN, PURPLE, WHITE } from '../view/art/palette.ts';
import { shipLook } from './ship-look.ts';

const HULL = `
  ......77......
  ....779977....
  ...77997776...
  ...79177176...
  ...77777766...
  ..d67777666d..
  .99dd6666ddd3.
  9999dddddddd33
  9e99e9deedde3e
  ddddddddddd333
  .33dddddd3333.
  ...33333333...
  ..d..6776..d..
  .dd...77...dd.`;

export const look = shipLook(HULL, [PURPLE, BLUE, CYAN, WHITE]);
