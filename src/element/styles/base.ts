import type { CSSResult } from 'lit';
import { buttonStyles } from './buttons.ts';
import { directionStyles } from './direction.ts';
import { forcedColours } from './forced-colours.ts';
import { frameStyles } from './frame.ts';
import { hudLayout } from './hud.ts';
import { printStyles } from './print.ts';
import { themes } from './themes.ts';

/** What every game has from its first frame. */
export const baseStyles: CSSResult[] = [
  themes,
  frameStyles,
  buttonStyles,
  hudLayout,
  directionStyles,
  forcedColours,
  printStyles,
];
