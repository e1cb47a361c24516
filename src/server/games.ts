import type { GameDefinition } from '../core/game.ts';
import { career as arrows } from '../games/arrow-escape/career.ts';
import { arrowEscapeGame } from '../games/arrow-escape/definition.ts';
import { career as dodger } from '../games/asteroid-dodger/career.ts';
import { asteroidDodger } from '../games/asteroid-dodger/definition.ts';
import { career as bounce } from '../games/bounce-ball/career.ts';
import { bounceBall } from '../games/bounce-ball/definition.ts';
import { career as link } from '../games/number-link/career.ts';
import { numberLinkGame } from '../games/number-link/definition.ts';
import { career as nexus } from '../games/number-nexus/career.ts';
import { numberNexus } from '../games/number-nexus/definition.ts';
import { career as bazooka } from '../games/pixel-bazooka/career.ts';
import { pixelBazooka } from '../games/pixel-bazooka/definition.ts';
import { career as zigZag } from '../games/zig-zag/career.ts';
import { zigZagGame } from '../games/zig-zag/definition.ts';
import type { Career } from '../progress/career/types.ts';

export interface ServedGame {
  definition: GameDefinition;
  career: Career;
  /** The most steps that the server spends on a replay. See `stepsOf`. */
  budget: number;
}

const served: ServedGame[] = [
  { definition: numberNexus, career: nexus, budget: 450_000 },
  { definition: asteroidDodger, career: dodger, budget: 450_000 },
  { definition: bounceBall, career: bounce, budget: 450_000 },
  { definition: pixelBazooka, career: bazooka, budget: 60_000 },
  { definition: numberLinkGame, career: link, budget: 20_000 },
  { definition: zigZagGame, career: zigZag, budget: 20_000 },
  { definition: arrowEscapeGame, career: arrows, budget: 20_000 },
];

/** By tag. */
export const GAMES = Object.fromEntries(served.map((game) => [game.career.tag, game]));
