import { fromText, outlined } from '../../../render/pixels/picture.ts';
import { atlas, GOLD, ORANGE, OUTLINE, PALETTE, RED, YELLOW } from '../view/art/palette.ts';
import type { ShipArt } from '../view/art/ship.ts';
import { FLAME_PICTURES } from '../view/art/sprites.ts';

const PLAIN_FIRE = [RED, ORANGE, GOLD, YELLOW];

/** `hull` is 14 × 14 like the plain ship, which is what collides. `fire` is four colours, from the coolest. */
export const shipLook = (hull: string, fire = PLAIN_FIRE): ShipArt => ({
  hull: atlas.add(outlined(fromText(hull), OUTLINE)),
  flames: FLAME_PICTURES.map((flame) =>
    atlas.add({ ...flame, pixels: flame.pixels.map((index) => fire[PLAIN_FIRE.indexOf(index)] ?? index) }),
  ),
  glow: PALETTE[fire[1]],
});
