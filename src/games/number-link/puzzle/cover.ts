import { below, type Random } from '../../../core/random.ts';

export class Cover {
  readonly stride: number;
  readonly owner: Int16Array;
  readonly paths: number[][] = [];
  readonly steps: number[];
  constructor(
    readonly width: number,
    readonly height: number,
    readonly random: Random,
  ) {
    this.stride = width + 1;
    this.steps = [1, this.stride, -1, -this.stride];
    this.owner = new Int16Array(this.stride * (height + 2)).fill(-1);
    for (let y = 1; y <= height; y++) for (let x = 0; x < width; x++) this.add([y * this.stride + x]);
  }
  add(path: number[]): void {
    for (const spot of path) this.owner[spot] = this.paths.length;
    this.paths.push(path);
  }
  touches(spot: number, id: number): number {
    const { owner, stride } = this;
    return (
      +(owner[spot - 1] === id) +
      +(owner[spot + 1] === id) +
      +(owner[spot - stride] === id) +
      +(owner[spot + stride] === id)
    );
  }
  stir(split: number, shortest: number): void {
    const { owner, paths, random } = this;
    const roll = below(random, paths.length * 16);
    const id = roll >> 4;
    const path = paths[id];
    const front = roll & 8;
    const spot = path[front ? 0 : path.length - 1] + this.steps[roll & 3];
    const other = owner[spot];
    if (other < 0 || other === id || this.touches(spot, id) > 1) return;
    const prey = paths[other];
    const at = prey.indexOf(spot);
    const way = at === 0 ? 1 : at === prey.length - 1 ? -1 : roll & 4 ? 1 : -1;
    const atEnd = at === 0 || at === prey.length - 1;
    let to = at + way;
    while (to >= 0 && to < prey.length && this.touches(prey[to], id) === 0) to += way;
    const whole = to < 0 || to === prey.length;
    if (atEnd && !whole) to = at + way * (1 + below(random, Math.abs(to - at)));
    if (!atEnd && !whole && below(random, 1000) >= split) return;
    if (front) path.reverse();
    for (let i = at; i !== to; i += way) {
      path.push(prey[i]);
      owner[prey[i]] = id;
    }
    const low = prey.slice(0, way > 0 ? at : to + 1);
    const high = prey.slice(way > 0 ? to : at + 1);
    if (low.length && high.length) {
      paths[other] = low;
      this.add(high);
    } else if (low.length || high.length) paths[other] = low.length ? low : high;
    else {
      const moved = paths.pop()!;
      if (other < paths.length) {
        paths[other] = moved;
        for (const s of moved) owner[s] = other;
      }
    }
  }
  solution(): number[][] {
    return this.paths.map((path) => path.map((spot) => spot - this.width - Math.floor(spot / this.stride)));
  }
}
