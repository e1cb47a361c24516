import { length, type Point } from '../../core/maths.ts';

/** By their index in the standard layout. A direction is named by the `code` of the key that it stands for. */
const BUTTONS = 'A B X Y LB RB LT RT Select Start LS RS ArrowUp ArrowDown ArrowLeft ArrowRight'.split(' ');

/** What a stick holds down in each of its equal sectors, clockwise from up. */
export type Sectors = readonly (readonly string[])[];

export const FOUR_WAYS: Sectors = [['ArrowUp'], ['ArrowRight'], ['ArrowDown'], ['ArrowLeft']];
export const EIGHT_WAYS: Sectors = FOUR_WAYS.flatMap((way, index) => [
  way,
  [...way, ...FOUR_WAYS[(index + 1) % 4]],
]);
const ZOOM_WAYS: Sectors = [['ZoomIn'], [], ['ZoomOut'], []];

/** A worn stick rests this far from its centre. */
const DEAD_ZONE = 0.2;
// A stick lets go nearer its centre than it takes hold, and keeps its sector a little past the edge. So it never flickers.
const TAKES_HOLD = 0.5;
const LETS_GO = 0.35;
const SECTOR_REACH = 0.62;

export const CENTRED: Point = { x: 0, y: 0 };

export type PadState = Pick<Gamepad, 'axes' | 'buttons'>;

/** Of the pad on which it is pushed furthest. */
const stickAt = (pads: PadState[], axis: number): Point =>
  pads
    .map(({ axes }) => ({ x: axes[axis] ?? 0, y: axes[axis + 1] ?? 0 }))
    .reduce((a, b) => (length(b.x, b.y) > length(a.x, a.y) ? b : a), CENTRED);

/** The left stick for aiming: from -1 to 1 on each axis, and gentle near the centre. */
export function tiltOf(pads: PadState[]): Point {
  const { x, y } = stickAt(pads, 0);
  const push = length(x, y);
  if (push <= DEAD_ZONE) return CENTRED;
  const scale = ((Math.min(push, 1) - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 2 / push;
  // No thumb pushes quite straight.
  const meant = (along: number, across: number): number =>
    Math.abs(along) < Math.abs(across) * 0.6 ? 0 : along * scale;
  return { x: meant(x, y), y: meant(y, x) };
}

/** A stick as a set of buttons. */
class StickButtons {
  #sector: number | undefined;

  read({ x, y }: Point, sectors: Sectors): readonly string[] {
    const count = sectors.length;
    const before = this.#sector;
    const position = (Math.atan2(x, -y) / (2 * Math.PI) + 1) * count;
    const offset = Math.abs(((position - (before ?? 0) + count / 2) % count) - count / 2);
    if (count === 0 || length(x, y) < (before === undefined ? TAKES_HOLD : LETS_GO)) this.#sector = undefined;
    else if (before === undefined || offset > SECTOR_REACH) this.#sector = Math.round(position) % count;
    return this.#sector === undefined ? [] : sectors[this.#sector % count];
  }
}

/** Reads any number of pads as one. */
export class Buttons {
  readonly #left = new StickButtons();
  readonly #right = new StickButtons();

  /** The names of all that are down. */
  read(pads: PadState[], sectors: Sectors): Set<string> {
    return new Set([
      ...BUTTONS.filter((_, index) => pads.some(({ buttons }) => buttons[index]?.pressed)),
      ...this.#left.read(stickAt(pads, 0), sectors),
      ...this.#right.read(stickAt(pads, 2), ZOOM_WAYS),
    ]);
  }
}
