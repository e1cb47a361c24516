// Where things lie on a map. `x` is a percentage of its width, and `y` is in pixels above the foot of a region.
import type { Point } from '../../../core/maths.ts';
import type { MapLandmark, MapRegion, ModeMap } from './types.ts';

export interface Stop extends Point {
  level: number;
  landmark?: MapLandmark;
}

export interface RegionLayout {
  region: MapRegion;
  first: number;
  height: number;
  stops: Stop[];
  /** Free places in the trail's bends. */
  clearings: Point[];
}

/** The height that each kind of stop takes. */
const ROOM = { level: 72, landmark: 92, boss: 128 };
/** Below the first stop is the region's sign, and above the last a margin. */
const [FOOT, HEAD] = [120, 48];
/** How far the trail swings from the middle, and how many levels it takes to swing there and back. */
const [SWING, WAVE] = [25, 7];
/** A region without an end shows this many levels at a time. */
export const PAGE = 50;

const roomOf = (landmark?: MapLandmark): number =>
  ROOM[landmark?.boss ? 'boss' : landmark ? 'landmark' : 'level'];

function layOutRegion(
  map: ModeMap,
  region: MapRegion,
  first: number,
  from: number,
  to: number,
): RegionLayout {
  const stops: Stop[] = [];
  let height = FOOT;
  for (let level = from; level <= to; level++) {
    const landmark = map.landmarks?.[level];
    const swing = Math.sin((2 * Math.PI * level) / WAVE);
    stops.push({ level, landmark, x: 50 + SWING * swing, y: height + roomOf(landmark) / 2 });
    height += roomOf(landmark);
  }
  const isBend = ({ x, landmark }: Stop): boolean => Math.abs(x - 50) > 0.9 * SWING && !landmark;
  const clearings = stops.filter(isBend).map(({ x, y }) => ({ x: x < 50 ? 76 : 24, y }));
  return { region, first, height: height + HEAD, stops, clearings };
}

/** `shown` is a level that a region without an end must show, and `last` is the furthest that it may. */
export function layOut(map: ModeMap, shown: number, last: number): RegionLayout[] {
  return map.regions.map((region, index) => {
    const first = (map.regions[index - 1]?.lastLevel ?? 0) + 1;
    if (region.lastLevel) return layOutRegion(map, region, first, first, region.lastLevel);
    const from = first + PAGE * Math.floor(Math.max(0, shown - first) / PAGE);
    return layOutRegion(map, region, first, from, Math.min(from + PAGE - 1, Math.max(last, from + 2)));
  });
}

/** A smooth SVG path through the first `count` points. Its `y` is negated, as SVG's runs downwards. */
export function trailThrough(points: Point[], count = points.length): string {
  /** A third of the way along the tangent at a point. The trail meets the next region's upright. */
  const lean = (index: number): number =>
    points[index - 1] && points[index + 1] ? (points[index + 1].x - points[index - 1].x) / 6 : 0;
  const steps = points.slice(0, count).map(({ x, y }, index) => {
    if (index === 0) return `M${x} ${-y}`;
    const from = points[index - 1];
    const rise = (y - from.y) / 3;
    return `C${from.x + lean(index - 1)} ${-from.y - rise} ${x - lean(index)} ${rise - y} ${x} ${-y}`;
  });
  return steps.join('');
}
