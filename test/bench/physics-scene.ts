import type { Point } from '../../src/core/maths.ts';

/** In metres, with y up. */
interface Box extends Point {
  width: number;
  height: number;
  velocity: Point;
  fixed: boolean;
  limb: boolean;
}

export interface PhysicsScene {
  boxes: Box[];
  joints: { a: number; b: number; at: Point }[];
}

/** Head, arms and legs, from the centre of the torso. */
const LIMBS = [
  [0, 0.7],
  [-0.4, 0.1],
  [0.4, 0.1],
  [-0.15, -0.7],
  [0.15, -0.7],
];

/** 150 boxes in columns, with 20 barrels and 10 ragdolls on top, as a blast at the foot of the middle one leaves them. */
export function blastScene(): PhysicsScene {
  const still = { x: 0, y: 0 };
  const boxes: Box[] = [{ x: 0, y: -1, width: 200, height: 2, velocity: still, fixed: true, limb: false }];
  const joints: PhysicsScene['joints'] = [];
  const add = (x: number, y: number, width: number, height: number, limb = false): number => {
    const push = 40 / (x * x + y * y + 4);
    return (
      boxes.push({ x, y, width, height, velocity: { x: x * push, y: y * push }, fixed: false, limb }) - 1
    );
  };
  for (let column = 0; column < 30; column++) {
    const x = 1.2 * (column - 14.5);
    for (let floor = 0; floor < 5; floor++) add(x, floor + 0.5, 1, 1);
    if (column % 3) add(x, 5.5, 0.7, 1);
    else {
      const a = add(x, 6, 0.5, 0.8, true);
      for (const [dx, dy] of LIMBS)
        joints.push({ a, b: add(x + dx, 6 + dy, 0.25, 0.6, true), at: { x: x + dx / 2, y: 6 + dy / 2 } });
    }
  }
  return { boxes, joints };
}
