import { type Point, TAU } from '../../../../core/maths.ts';
import { range } from '../../../../core/random.ts';
import type { Batch } from '../../../../render/batch.ts';
import { drawFrame, type AtlasFrame } from '../../../../render/pixels/frames.ts';
import { dither, outlined, paint, type Picture, shade } from '../../../../render/pixels/picture.ts';
import { FIELD, RADII, type Rock, rockX, rockY, SHAPES } from '../../rules/state.ts';
import { METEOR_PACE } from '../../rules/waves.ts';
import { atlas, OUTLINE, ROCK, ROCK_DARK, ROCK_LIGHT, SHADOW, YELLOW } from './palette.ts';
import { TAILS } from './sprites.ts';

/** Pictures in one turn. Each is painted afresh, so the pixels stay upright and the light stays put. */
const TURNS = 16;
const TAIL_RISE = 17;
/** By shape: width and height as shares of the radius, and how many faces it has. */
const ROCK_SHAPES = [
  [1, 1, 9],
  [0.8, 1.1, 6],
  [1.15, 0.78, 7],
  [1, 0.95, 5],
];
const RAMP = [SHADOW, ROCK_DARK, ROCK_DARK, ROCK, ROCK, ROCK_LIGHT, ROCK_LIGHT, YELLOW];

/** How much a direction faces the light, which is up and to the left. */
const lightOn = (x: number, y: number): number => -0.6 * x - 0.8 * y;

export function paintRock(kind: number, angle: number, ramp = RAMP): Picture {
  const random = { random: kind * 77 };
  const radius = RADII[kind];
  const [wide, tall, sides] = ROCK_SHAPES[kind % SHAPES];
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const turned = (x: number, y: number): Point => ({ x: x * cos - y * sin, y: x * sin + y * cos });
  const faceCount = sides + (kind < SHAPES ? 0 : 2);
  const faces = Array.from({ length: faceCount }, (_, face) => {
    const bearing = (TAU * (face + range(random, -0.2, 0.2))) / faceCount;
    const depth = radius * range(random, 0.84, 0.97);
    return turned(Math.cos(bearing) / wide / depth, Math.sin(bearing) / tall / depth);
  });
  const craters = Array.from({ length: Math.floor(radius / 3) }, (_, crater) => {
    const out = radius * range(random, 0.3, 0.55);
    const size = (radius * 0.2 + 0.8) / (1 + crater * 0.25);
    return { ...turned(Math.cos(crater * 2.3) * out * wide, Math.sin(crater * 2.3) * out * tall), size };
  });
  const side = 2 * radius + 2;
  return paint(side, side, (column, row) => {
    const x = column - radius - 0.5;
    const y = row - radius - 0.5;
    let out = 0;
    let slope = 0;
    for (const face of faces) {
      const along = x * face.x + y * face.y;
      if (along > 1) return 0;
      if (along < out) continue;
      out = along;
      slope = lightOn(face.x, face.y) * radius;
    }
    let light = out > 0.66 ? 0.47 + 0.36 * slope : 0.56 + (0.3 * lightOn(x, y)) / radius;
    for (const crater of craters) {
      const dx = (x - crater.x) / crater.size;
      const dy = (y - crater.y) / crater.size;
      const away = dx * dx + dy * dy;
      if (away < 1) light = 0.28 - 0.2 * lightOn(dx, dy);
      else if (away < 2.2 && lightOn(dx, dy) < -0.5) light += 0.25;
    }
    return shade(ramp, light, 0.25 + dither(column, row) / 2);
  });
}

export const ROCK_FRAMES = RADII.map((_, kind) =>
  Array.from({ length: TURNS }, (__, turn) =>
    atlas.addOnUse(() => outlined(paintRock(kind, (TAU * turn) / TURNS), OUTLINE)),
  ),
);

/** `lead` is how far the belt has yet to move to where the rules have it; it is negative once it has gone further. */
export function drawRocks(batch: Batch, rocks: Rock[], lead: number, flicker: number): void {
  for (const [slot, rock] of rocks.entries()) {
    if (!rock.live) continue;
    if (rock.pace >= METEOR_PACE) drawWith(batch, rock, lead, TAILS[flicker], TAIL_RISE);
    const turn = Math.floor(slot * 5 + ((rock.ahead + lead) * ((slot % 4) - 1.5)) / 11) & (TURNS - 1);
    drawWith(batch, rock, lead, ROCK_FRAMES[rock.kind][turn], 0);
  }
}

/** Draws `frame` where the rock is, `rise` pixels higher. */
function drawWith(batch: Batch, rock: Rock, lead: number, frame: AtlasFrame, rise: number): void {
  const x = rockX(rock, rock.ahead + lead);
  const y = rockY(rock, rock.ahead + lead);
  drawFrame(batch, frame, x, y - rise).tint(0xffffff, alphaAt(x, y));
}

/** Things fade in at the field's edge, so a larger screen shows them no sooner. */
export const alphaAt = (x: number, y: number): number =>
  Math.min(12, y + 12, x + 12, FIELD.width + 12 - x, FIELD.height + 12 - y) / 12;
