import type { GameDefinition } from '../core/game.ts';
import { manifest as arrows } from '../games/arrow-escape/manifest.ts';
import { definition as arrowEscapeGame } from '../games/arrow-escape/rules/definition.ts';
import { manifest as dodger } from '../games/asteroid-dodger/manifest.ts';
import { definition as asteroidDodger } from '../games/asteroid-dodger/rules/definition.ts';
import { manifest as bounce } from '../games/bounce-ball/manifest.ts';
import { definition as bounceBall } from '../games/bounce-ball/rules/definition.ts';
import { manifest as link } from '../games/number-link/manifest.ts';
import { definition as numberLinkGame } from '../games/number-link/rules/definition.ts';
import { manifest as nexus } from '../games/number-nexus/manifest.ts';
import { definition as numberNexus } from '../games/number-nexus/rules/definition.ts';
import { manifest as bazooka } from '../games/pixel-bazooka/manifest.ts';
import { definition as pixelBazooka } from '../games/pixel-bazooka/rules/definition.ts';
import { manifest as zigZag } from '../games/zig-zag/manifest.ts';
import { definition as zigZagGame } from '../games/zig-zag/rules/definition.ts';
import type { GameManifest } from '../progress/game-manifest.ts';

/** Roughly the microseconds that checking a replay takes for each tick, each line of its log, and a line that resumes it. */
export interface Costs {
  tick: number;
  line: number;
  resume?: number;
}

export interface ServedGame {
  definition: GameDefinition;
  manifest: GameManifest;
  costs: Costs;
}

const LOGIC = { tick: 0, line: 200 };

const served: ServedGame[] = [
  { definition: numberNexus, manifest: nexus, costs: { tick: 1, line: 30 } },
  { definition: asteroidDodger, manifest: dodger, costs: { tick: 1, line: 10 } },
  { definition: bounceBall, manifest: bounce, costs: { tick: 3, line: 10 } },
  // A resumed siege builds its physics world again.
  { definition: pixelBazooka, manifest: bazooka, costs: { tick: 200, line: 10, resume: 6000 } },
  { definition: numberLinkGame, manifest: link, costs: LOGIC },
  { definition: zigZagGame, manifest: zigZag, costs: LOGIC },
  { definition: arrowEscapeGame, manifest: arrows, costs: LOGIC },
];

/** By tag. */
export const GAMES = Object.fromEntries(served.map((game) => [game.manifest.tag, game]));
