// The planck world that moves a state's bodies. It is no part of the state, and can be built from it at any time.
import { type Body as Rigid, BoxShape, EdgeShape, RevoluteJoint, Settings, World } from '#planck';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { length, type Point, TAU } from '../../../core/maths.ts';
import { groundAt } from '../level/geometry.ts';
import { GROUND_POINTS, GROUND_STEP, WORLD } from '../level/types.ts';
import { gravityOf, MARGIN } from './flight.ts';
import type { MaterialTraits } from './materials.ts';
import { BARRIER, type Block, type Body, type Enemy, LIMBS, type State } from './state.ts';

const PIXELS_PER_METRE = 16;
/** planck gives each box a skin. Trimmed by these, stacked boxes just touch and neighbours just do not. */
const TRIM = { x: 0.015, y: 0.0075 };
/** The ground is rebuilt a span at a time, so that a crater wakes only what stands near it. */
const SPAN = 8;
/** A tower that wakes rocks unless its first steps get many iterations. Later steps start from their result. */
const WAKING_STEPS = 2;
const VELOCITY_ITERATIONS = { waking: 80, usual: 8 };
const POSITION_ITERATIONS = 2;
/** Nothing slower than this can pass through the ground in one step, so planck need not sweep for it. */
const TUNNELLING_SPEED = 150;

const SOLID = 1;
const LOOSE = 2;
const solid = { filterCategoryBits: SOLID, filterMaskBits: SOLID | LOOSE, restitution: 0 };
/** Limbs and shards meet the fortress and the ground, but not each other. */
const loose = { filterCategoryBits: LOOSE, filterMaskBits: SOLID, friction: 0.6 };
const FIXTURES = {
  block: solid,
  barrel: { ...solid, density: 0.8, friction: 0.6 },
  enemy: { ...solid, density: 1, friction: 1.2, filterGroupIndex: -1 },
  limb: { ...loose, density: 1, restitution: 0.25, filterGroupIndex: -1 },
  shard: { ...loose, density: 0.5, restitution: 0.45, filterGroupIndex: -1 },
};
const GROUND_FIXTURE = { friction: 0.9 };

// Motion of two pixels a second hardly shows, and rubble that sleeps costs nothing.
Settings.linearSleepTolerance = 0.15;
Settings.angularSleepTolerance = 0.15;
Settings.timeToSleep = 0.3;

const metres = (x: number, y: number): Point => ({ x: x / PIXELS_PER_METRE, y: y / PIXELS_PER_METRE });

/** JSON has no negative zero, and a state must equal its saved copy. */
const pixels = (value: number): number => value * PIXELS_PER_METRE + 0;

export class Physics {
  readonly #world = new World();
  readonly #rigids = new Map<Body, Rigid>();
  readonly #spans: Rigid[] = [];
  #active = true;
  #stepsSinceRest = 0;
  #fastest = Infinity;

  constructor(
    private readonly state: State,
    private readonly materials: Record<string, MaterialTraits>,
  ) {
    const { ground } = state;
    this.#world.setGravity(metres(0, gravityOf(state)));
    const surroundings = this.#world.createBody();
    this.#edge(surroundings, -2 * MARGIN, ground[0], 0, ground[0]);
    this.#edge(surroundings, WORLD, groundAt(ground, WORLD), WORLD + 2 * MARGIN, groundAt(ground, WORLD));
    const half = metres(BARRIER.width / 2, BARRIER.height / 2);
    const foot = metres(BARRIER.x, groundAt(ground, BARRIER.x));
    surroundings.createFixture(new BoxShape(half.x, half.y, foot), GROUND_FIXTURE);
    this.reshapeGround(0, GROUND_POINTS - 1);

    for (const block of state.blocks) this.addBlock(block);
    for (const barrel of state.barrels) this.add(barrel, 'barrel');
    for (const shard of state.shards) this.add(shard, 'shard');
    for (const enemy of state.enemies) {
      if (enemy.limbs.length > 0) this.addRagdoll(enemy);
      else if (enemy.phase !== 'dead') this.add(enemy, 'enemy');
    }
    // Finding the first contacts wakes every body, so that is done before time passes.
    this.#world.step(0);
    for (const [body, rigid] of this.#rigids) if (!body.awake) rigid.setAwake(false);
  }

  add(body: Body, kind: keyof typeof FIXTURES, fixed = false, material?: MaterialTraits): Rigid {
    const rigid = this.#world.createBody({
      type: fixed ? 'static' : 'dynamic',
      position: metres(body.x, body.y),
      angle: body.angle,
      linearVelocity: metres(body.vx, body.vy),
      angularVelocity: body.spin,
      angularDamping: kind === 'limb' ? 1.5 : 0.1,
      fixedRotation: kind === 'enemy',
      userData: body,
    });
    const half = metres(body.width / 2, body.height / 2);
    rigid.createFixture(new BoxShape(half.x - TRIM.x, half.y - TRIM.y), { ...FIXTURES[kind], ...material });
    this.#rigids.set(body, rigid);
    this.#active = true;
    return rigid;
  }

  addBlock(block: Block): void {
    this.add(block, 'block', block.form === 'fixed', this.materials[block.material]);
  }

  addRagdoll({ limbs }: Enemy): void {
    const [torso, ...parts] = limbs.map((limb) => this.add(limb, 'limb'));
    parts.forEach((part, index) => {
      const { x, y, joint, swing } = LIMBS[index + 1];
      const hinge = {
        bodyA: torso,
        bodyB: part,
        localAnchorA: metres(x, joint),
        localAnchorB: metres(0, joint - y),
        // A new body's angle is brought within one turn, which may part it from its neighbour's.
        referenceAngle: TAU * Math.round((part.getAngle() - torso.getAngle()) / TAU),
        enableLimit: true,
        lowerAngle: -swing,
        upperAngle: swing,
      };
      this.#world.createJoint(new RevoluteJoint(hinge));
    });
  }

  /** What rested on it wakes. */
  remove(body: Body): void {
    const rigid = this.#rigids.get(body)!;
    for (let edge = rigid.getContactList(); edge; edge = edge.next ?? null) edge.other?.setAwake(true);
    this.#world.destroyBody(rigid);
    this.#rigids.delete(body);
    this.#active = true;
  }

  /** Rebuilds the ground from the state, between two of its points. */
  reshapeGround(first: number, last: number): void {
    const { ground } = this.state;
    const firstSpan = Math.max(0, Math.ceil(first / SPAN) - 1);
    for (let span = firstSpan; span * SPAN <= Math.min(last, GROUND_POINTS - 2); span++) {
      if (this.#spans[span]) this.#world.destroyBody(this.#spans[span]);
      this.#spans[span] = this.#world.createBody();
      const end = (span + 1) * SPAN;
      for (let from = span * SPAN, to = from + 1; to <= end; to++) {
        if (to < end && ground[to + 1] - ground[to] === ground[to] - ground[to - 1]) continue;
        this.#edge(this.#spans[span], from * GROUND_STEP, ground[from], to * GROUND_STEP, ground[to]);
        from = to;
      }
    }
    this.#active = true;
  }

  /** Adds to a body's velocity, and wakes it. A push that is off centre also spins it. */
  push(body: Body, vx: number, vy: number, at: Point = body): void {
    const rigid = this.#rigids.get(body)!;
    rigid.applyLinearImpulse(metres(vx * rigid.getMass(), vy * rigid.getMass()), metres(at.x, at.y), true);
    this.read(body);
    this.#active = true;
  }

  /** A body that was placed in mid-air hangs there, asleep, until this lets it drop. */
  dropUnsupported(): void {
    for (const rigid of this.#rigids.values()) {
      let edge = rigid.getContactList();
      while (edge && !edge.contact.isTouching()) edge = edge.next ?? null;
      if (!edge) rigid.setAwake(true);
    }
    this.#active = true;
  }

  /** Returns false, at no cost, while all is at rest. */
  step(): boolean {
    if (!this.#active) return false;
    const iterations = VELOCITY_ITERATIONS[this.#stepsSinceRest++ < WAKING_STEPS ? 'waking' : 'usual'];
    this.#world.setContinuousPhysics(this.#fastest > TUNNELLING_SPEED);
    this.#fastest = 0;
    this.#world.step(1 / TICKS_PER_SECOND, iterations, POSITION_ITERATIONS);
    let rigid = this.#world.getBodyList();
    while (rigid && !(rigid.isDynamic() && rigid.isAwake())) rigid = rigid.getNext();
    this.#active = rigid !== null;
    if (!rigid) this.#stepsSinceRest = 0;
    return true;
  }

  /** Marks what has woken since the step, or a save made now would leave it hanging in the air. */
  markAwakeBodies(): void {
    if (!this.#active) return;
    for (let rigid = this.#world.getBodyList(); rigid; rigid = rigid.getNext()) {
      if (rigid.isDynamic() && rigid.isAwake()) (rigid.getUserData() as Body).awake = true;
    }
  }

  /** Copies a body's motion into the state, and returns the jolt: by how much its velocity has changed. */
  read(body: Body): number {
    const rigid = this.#rigids.get(body)!;
    const awake = rigid.isDynamic() && rigid.isAwake();
    if (!awake && !body.awake) return 0;
    const position = rigid.getPosition();
    const velocity = rigid.getLinearVelocity();
    const jolt = length(pixels(velocity.x) - body.vx, pixels(velocity.y) - body.vy);
    body.x = pixels(position.x);
    body.y = pixels(position.y);
    body.vx = pixels(velocity.x);
    body.vy = pixels(velocity.y);
    body.angle = rigid.getAngle() + 0;
    body.spin = rigid.getAngularVelocity() + 0;
    body.awake = awake;
    this.#fastest = Math.max(this.#fastest, length(body.vx, body.vy));
    return jolt;
  }

  /** The impulse with which loose blocks bore down on a body in the last step. */
  loadOn(body: Body): number {
    let load = 0;
    for (let edge = this.#rigids.get(body)!.getContactList(); edge; edge = edge.next ?? null) {
      const other = edge.other!.getUserData() as Partial<Block> | null;
      if (!other?.material || !other.awake || other.y! > body.y || !edge.contact.isTouching()) continue;
      const { points, pointCount } = edge.contact.getManifold();
      for (let point = 0; point < pointCount; point++) load += points[point].normalImpulse;
    }
    return pixels(load);
  }

  #edge(rigid: Rigid, x1: number, y1: number, x2: number, y2: number): void {
    rigid.createFixture(new EdgeShape(metres(x1, y1), metres(x2, y2)), GROUND_FIXTURE);
  }
}
