import { html, type TemplateResult } from 'lit';
import { outlined, paint, type Picture } from '../../../render/pixels/picture.ts';
import { BOSS_ART } from '../frontier/view/art/bosses.ts';
import { MACHINES } from '../frontier/view/art/machines.ts';
import { ENEMIES } from '../view/art/characters.ts';
import { SPIKE } from '../view/art/hazards.ts';
import { ink, sources } from '../view/art/palette.ts';
import { pathsOf } from '../view/art/paths.ts';
import { BARRELS, MEDALS } from '../view/art/props.ts';
import type { Tool } from './tools.ts';

const tile = (keyAt: (x: number, y: number) => string): Picture =>
  outlined(
    paint(15, 15, (x, y) => ink(keyAt(x, y))),
    ink('K'),
  );

/** `keys` are the mortar, the face and the lit edge. */
const bricks = (keys: string): Picture =>
  tile((x, y) => keys[y % 4 === 3 || (x + (y & 4)) % 8 === 7 ? 0 : y % 4 ? 1 : 2]);

const hill = tile((x, y) => 'mlkjhhhihhhghgg'[y - Math.round(5 + 3 * Math.cos(x / 2.6))] ?? '.');

const drawing = (picture: Picture): TemplateResult =>
  html`<svg viewBox="0 0 ${picture.width} ${picture.height}" shape-rendering="crispEdges" aria-hidden="true">
    ${pathsOf(picture)}
  </svg>`;

/** The palette's pictures. */
export const THUMBNAILS: Record<Tool, TemplateResult> = {
  blocks: drawing(bricks('245')),
  walls: drawing(bricks('K12')),
  barrels: drawing(sources.get(BARRELS.tnt)!),
  enemies: drawing(sources.get(ENEMIES.slingshot.heads[0])!),
  powerUps: drawing(sources.get(MEDALS.rapid)!),
  hazards: drawing(sources.get(SPIKE)!),
  machines: drawing(sources.get(MACHINES.fan[0])!),
  bosses: drawing(sources.get(BOSS_ART.juggernaut.frames[0])!),
  ground: drawing(hill),
};
