import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BoxShape, RevoluteJoint, World } from '#planck';
import { build, type Rolldown } from 'vite';
import { exactPlanck } from '../../scripts/planck/plugin.ts';
import { ROOT } from '../../scripts/project.ts';
import { installPeers } from './engines.ts';
import { median, type Row } from './report.ts';
import { Rounds } from './rounds.ts';
import { type PhysicsScene, blastScene } from './physics-scene.ts';

/** Builds a world, and returns what steps it by a 60th of a second. */
type Simulator = (scene: PhysicsScene) => () => void;

const STEPS = 180;
const ROUNDS = 7;
const MATTER = { name: 'matter-js 0.20', kilobytes: 28 };
/** box2d3's step took 0.6 to 0.8 ms, with the read-back from WebAssembly. */
const RECORDED = [
  { name: 'planck 1.4.2', kilobytes: 47, step: 0.76 },
  { name: 'box2d3-wasm 5.2', kilobytes: 167, step: 0.7 },
  { name: 'Rapier 0.20', kilobytes: 565, step: 0.34 },
];

const planck: Simulator = ({ boxes, joints }) => {
  const world = new World({ gravity: { x: 0, y: -10 } });
  const bodies = boxes.map(({ x, y, width, height, velocity, fixed, limb }) => {
    const body = world.createBody({
      type: fixed ? 'static' : 'dynamic',
      position: { x, y },
      linearVelocity: velocity,
    });
    body.createFixture(new BoxShape(width / 2, height / 2), {
      density: 1,
      friction: 0.6,
      filterGroupIndex: limb ? -1 : 0,
    });
    return body;
  });
  for (const { a, b, at } of joints) world.createJoint(new RevoluteJoint({}, bodies[a], bodies[b], at));
  return () => world.step(1 / 60, 8, 2);
};

async function stepTime(simulate: Simulator): Promise<number> {
  const step = simulate(blastScene());
  const before = process.cpuUsage();
  for (let done = 0; done < STEPS; done++) step();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / STEPS;
}

async function planckSize(): Promise<number> {
  const entry = join(ROOT, 'src/games/pixel-bazooka/rules/physics.ts');
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [exactPlanck],
    build: { write: false, lib: { entry, formats: ['iife'], name: 'physics' } },
  })) as Rolldown.RolldownOutput[];
  return gzipSync(output[0].code, { level: 9 }).length / 1000;
}

export async function rows(): Promise<Row[]> {
  await installPeers();
  const { simulate: matter } = await import(new URL('peers/matter.js', import.meta.url).href);
  const rounds = new Rounds();
  const [ours, theirs] = [planck, matter].map((simulate) => rounds.add(() => stepTime(simulate)));
  await rounds.run(ROUNDS);
  const step = { measure: 'A step of planck after a blast', ours: median(ours), unit: 'ms' };
  const size = { measure: 'planck with the code that drives it, gzip', ours: await planckSize(), unit: 'kB' };
  return [
    { ...step, peer: { name: MATTER.name, value: median(theirs) } },
    ...RECORDED.map(({ name, step: value }) => ({ ...step, peer: { name, value, recorded: true } })),
    ...[MATTER, ...RECORDED].map(({ name, kilobytes: value }) => ({
      ...size,
      peer: { name, value, recorded: true },
    })),
  ];
}
