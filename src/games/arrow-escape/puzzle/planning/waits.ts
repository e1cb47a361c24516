import type { Planner, Trap } from './planner.ts';

/** An arrow, and one on its lane. */
export type Wait = [arrow: number, blocker: number];

/** The shortest chains of blockers that tie a trapped arrow to the keys before and after it. */
export function waitsOf({ blocking }: Planner, trap: Trap): Wait[] {
  const chain = (from: number, to: number): Wait[] => {
    const routes = new Map<number, Wait[]>([[from, []]]);
    // Iterating a map also visits what is added to it on the way.
    for (const [arrow, route] of routes)
      for (const blocker of blocking.listOf(blocking.blockers[arrow]))
        if (!routes.has(blocker)) routes.set(blocker, [...route, [arrow, blocker]]);
    return routes.get(to)!;
  };
  return [
    ...trap.before.flatMap((key) => chain(trap.arrow, key)),
    ...trap.after.flatMap((key) => chain(key, trap.arrow)),
  ];
}
