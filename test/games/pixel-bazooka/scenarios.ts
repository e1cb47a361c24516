// Small levels, each built to show one rule.
import { formatReplay, snapshotOf } from '../../../src/core/formats.ts';
import { Run } from '../../../src/core/run.ts';
import { optionsOf } from '../../../src/core/settings.ts';
import { resumeSnapshot } from '../../../src/core/snapshot.ts';
import { definition as pixelBazooka } from '../../../src/games/pixel-bazooka/rules/definition.ts';
import { explode } from '../../../src/games/pixel-bazooka/rules/blast.ts';
import { trajectory } from '../../../src/games/pixel-bazooka/rules/flight.ts';
import { simulationOf } from '../../../src/games/pixel-bazooka/rules/rules.ts';

export const optionsWith = (changes = {}) => ({ ...optionsOf(pixelBazooka.settings), ...changes });

/** High on a ledge, out of harm's way, he keeps the battle from being won. */
export const BYSTANDER = 'block stone fixed 296 40 16 8\nenemy bare slingshot peek 304 40';

function begin(setup, options) {
  const run = Run.begin(pixelBazooka, 'range', { setup, seed: 'range', options: optionsWith(options) });
  const events = [];
  const record = (event) => events.push({ ...event, tick: run.data.tick });
  run.listen(record);
  return {
    run,
    state: run.state,
    heard: (type) => events.filter((event) => event.type === type),
    /** A missile's blast, placed exactly. */
    blast: (x, y) => explode(simulationOf(run.state, record), 'missile', { x, y }),
  };
}

export const scenario = (text, options?, version = 1) =>
  begin({ mode: 'custom', puzzle: `bazooka-level ${version}\n${text}\nend` }, options);

export const campaign = (level, options?) => begin({ mode: 'levels', level }, options);

/** The aim whose missile lands closest to a point. */
export function aimAt(state, { x, y }) {
  let best = { miss: Infinity, aim: { angle: 0, power: 0 } };
  for (let angle = -50; angle <= 800; angle += 10) {
    for (const power of [100, 70, 50]) {
      const path = trajectory(state, { angle, power });
      const miss = Math.hypot(path.x - x, path.y - y);
      if (miss < best.miss) best = { miss, aim: { angle, power } };
    }
  }
  return best.aim;
}

export const resumed = (run) => resumeSnapshot(pixelBazooka, JSON.parse(JSON.stringify(snapshotOf(run))));

/** Shells a level that is packed with barrels. It is saved and resumed while fuses burn and ragdolls fly. */
export function interruptedSiege(level) {
  let { run } = campaign(level, { enemies: '10', tnt: '6', plain: '6', hearts: 10 });
  let midExplosion = 0;
  while (!run.outcome && run.data.tick < 600) {
    const { state, data } = run;
    const target = state.barrels[0] ?? state.enemies.find(({ phase }) => phase !== 'dead');
    if (target && data.tick % 120 === 0) run.play(aimAt(state, target));
    run.advance(10);
    const flying = state.enemies.some(({ limbs }) => limbs[0]?.awake);
    if (!flying || !state.barrels.some(({ fuse }) => fuse > 0)) continue;
    run = resumed(run);
    midExplosion++;
  }
  return { run, replay: formatReplay(run), midExplosion };
}
