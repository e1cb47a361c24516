import type { Environment } from './environment.ts';
import type { Row } from './report.ts';
import type { BenchedGame } from './game-bench.ts';

/** One run of the benchmark, as its parts see it. */
export interface Plan {
  env: Environment;
  games: BenchedGame[];
  expansions: BenchedGame[];
  seed: string;
  /** Whether the words on the command line choose this group of rows. */
  wants: (subject: string, group: string) => boolean;
  /** Prints the rows. A failure is printed in their place, and the run goes on. */
  print: (subject: string, rows: () => Row[] | Promise<Row[]>) => Promise<void>;
}
