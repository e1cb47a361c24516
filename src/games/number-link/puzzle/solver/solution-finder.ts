import { below, seeded } from '../../../../core/random.ts';
import { cellCount, columnOf, rowOf } from '../../../../logic/grid.ts';
import { Topology } from '../../../../logic/topology.ts';
import type { Puzzle, Solution } from '../types.ts';
import { canSweep, listerOf } from './lister.ts';
import { type Assumption, type Budget, isFull, type Lister } from './listing.ts';
import { perturb } from './perturb.ts';
import { route } from './route.ts';
import { plannedSearch, planSweep } from './sweep/plan.ts';

/** A patch reaches one to two times this far from its centre, and gets this many steps of search. */
const PATCH = { reach: 5, steps: 1000 };
/** A move of routing or perturbing takes a small part of the time of a step of search. */
const MOVES_PER_STEP = 8;

type TautList = (budget: Budget, enough: (join: Solution) => boolean) => boolean;

/** Collects solutions by several methods. Each public method returns true if it has found enough, or all that there are. */
export class SolutionFinder {
  readonly solutions: Solution[] = [];
  private readonly list: Lister;
  /** A join that leaves a cell empty, once one is known. */
  private joinWithGap: Solution | undefined;
  /** The most steps that a list of the taut joins has been given. */
  private swept = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly wanted: number,
    /** Pairs of cells that a solution must step between. */
    private readonly kept: number[][] = [],
  ) {
    this.list = listerOf(puzzle);
  }

  /** Nearly every published board is filled by paths that never run beside themselves, and few dead ends lie before those. */
  assumePublished(steps: number): boolean {
    this.offerEach('taut', true, steps);
    if (this.solutions.length === 0) this.offerEach('no-hairpin', true, steps);
    return this.hasEnough();
  }

  /** Most boards are settled in less time than it takes to plan a search. */
  quickSearch(steps: number): boolean {
    return this.settleByTautJoins(this.listUnplanned, steps);
  }

  /** If the forecast is that `most` steps would end the list, it takes those rather than start again later. */
  listTautJoins(steps: number, most = steps): boolean {
    if (this.joinWithGap || steps <= this.swept) return false;
    const { forecast, list } = this.planTautList(steps, most);
    this.swept = forecast <= most ? most : steps;
    return this.settleByTautJoins(list, this.swept);
  }

  /** A second solution often differs from the first in one small patch. */
  searchPatches(steps: number): boolean {
    const { puzzle } = this;
    const [first] = this.solutions;
    if (!first) return false;
    const lines = first.flatMap(linesAlong);
    const random = seeded(`${steps}`);
    for (let left = steps; left > 0 && !this.hasEnough(); left -= PATCH.steps) {
      const centre = below(random, cellCount(puzzle));
      const reach = PATCH.reach + below(random, PATCH.reach);
      const isOutside = (cell: number): boolean =>
        Math.abs(columnOf(puzzle, cell) - columnOf(puzzle, centre)) +
          Math.abs(rowOf(puzzle, cell) - rowOf(puzzle, centre)) >
        reach;
      this.offerEach(
        'nothing',
        puzzle.fill,
        PATCH.steps,
        lines.filter((line) => line.some(isOutside)),
      );
    }
    return this.hasEnough();
  }

  /** A search is slow on a board with much room, where solutions are many and easy to find at random. */
  tryRandomRoutes(steps: number): boolean {
    const { puzzle } = this;
    const topology = new Topology(puzzle);
    const neighbours = Array.from({ length: topology.size }, (_, cell) => topology.neighboursOf(cell));
    const tied = neighbours.map((): number[] => []);
    for (const [a, b] of this.kept) {
      tied[a].push(b);
      tied[b].push(a);
    }
    const budget = { steps: steps * MOVES_PER_STEP };
    const room = { puzzle, topology, neighbours, tied, random: seeded(`${budget.steps}`), budget };
    for (let attempt = 0; budget.steps > 0; attempt++) {
      const join = (attempt % 2 ? undefined : this.joinWithGap) ?? route(room);
      if (join && (this.offer(join) || this.offer(perturb(room, join)))) return true;
      budget.steps -= topology.size;
    }
    return false;
  }

  /** Any join can be made taut one path at a time. So moving one path at a time from the taut joins reaches all. */
  listByRerouting(steps: number): boolean {
    if (!this.joinWithGap) return false;
    const { puzzle, list } = this;
    const budget: Budget = { steps };
    const joins = new Map<string, Solution>();
    const enough = (join: Solution): boolean => {
      budget.steps -= cellCount(puzzle);
      joins.set(join.join(), join);
      return this.offer(join);
    };
    let ended = this.planTautList(steps, steps).list(budget, enough);
    for (const join of joins.values()) {
      for (const moved of join) {
        if (!ended || this.hasEnough() || budget.steps < 0) return this.hasEnough();
        const kept = join.filter((path) => path !== moved);
        ended = list({ assumes: 'nothing', fill: false, kept, budget, enough });
      }
    }
    return ended;
  }

  /** Until a join with an empty cell is found, `listTautJoins` is the quicker proof. */
  listAll(steps: number): boolean {
    return !!this.joinWithGap && this.offerEach('nothing', this.puzzle.fill, steps);
  }

  private readonly listUnplanned: TautList = (budget, enough) =>
    this.list({ assumes: 'taut', fill: false, testsCrossings: true, budget, enough });

  /** Only the sweep has forecasts. */
  private planTautList(steps: number, most: number): { forecast: number; list: TautList } {
    if (!canSweep(this.puzzle)) return { forecast: Infinity, list: this.listUnplanned };
    const plan = planSweep(this.puzzle, steps, most);
    return { forecast: plan.steps, list: (budget, enough) => plannedSearch(plan, budget, enough) };
  }

  /** Shortening any join gives a taut one, and empties a cell. So if every taut join is full, there are no others. */
  private settleByTautJoins(list: TautList, steps: number): boolean {
    const ended = list({ steps }, (join) => this.offer(join) || !!this.joinWithGap);
    return this.hasEnough() || (ended && !this.joinWithGap);
  }

  private offerEach(assumes: Assumption, fill: boolean, steps: number, kept = this.kept): boolean {
    return this.list({ assumes, fill, kept, budget: { steps }, enough: (join) => this.offer(join) });
  }

  private offer(join: Solution): boolean {
    const { puzzle, solutions } = this;
    const full = isFull(puzzle, join);
    if (!full) this.joinWithGap = join;
    const isNew = solutions.every((known) => known.join() !== join.join());
    if (isNew && (full || !puzzle.fill) && this.keepsLines(join)) solutions.push(join);
    return this.hasEnough();
  }

  private keepsLines(join: Solution): boolean {
    if (this.kept.length === 0) return true;
    const topology = new Topology(this.puzzle);
    const edges = new Set(join.flatMap((path) => topology.edgesAlong(path)));
    return this.kept.every(([a, b]) => edges.has(topology.edgeBetween(a, b)));
  }

  private hasEnough(): boolean {
    return this.solutions.length >= this.wanted;
  }
}

const linesAlong = (path: number[]): number[][] => path.slice(1).map((cell, at) => [path[at], cell]);
