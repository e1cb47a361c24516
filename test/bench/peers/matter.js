import Matter from 'matter-js';

const { Bodies, Body, Composite, Constraint, Engine } = Matter;
/** Its defaults are made for pixels, with y down, and speeds in pixels a step. */
const SCALE = 32;
const pixels = ({ x, y }) => ({ x: x * SCALE, y: -y * SCALE });

/** A `Simulator`, as in ../physics.ts. */
export function simulate({ boxes, joints }) {
  const engine = Engine.create();
  const bodies = boxes.map((box) => {
    const { x, y } = pixels(box);
    const options = { isStatic: box.fixed, friction: 0.6, collisionFilter: { group: box.limb ? -1 : 0 } };
    const body = Bodies.rectangle(x, y, box.width * SCALE, box.height * SCALE, options);
    Body.setVelocity(body, pixels({ x: box.velocity.x / 60, y: box.velocity.y / 60 }));
    return body;
  });
  const hinges = joints.map(({ a, b, at }) => {
    const from = ({ position }) => Matter.Vector.sub(pixels(at), position);
    const [bodyA, bodyB] = [bodies[a], bodies[b]];
    return Constraint.create({ bodyA, bodyB, pointA: from(bodyA), pointB: from(bodyB), length: 0 });
  });
  Composite.add(engine.world, [...bodies, ...hinges]);
  return () => Engine.update(engine, 1000 / 60);
}
