/** Shares out the room across the rays of up to 32 pairs. A detour that two pairs need may take room from either. */
export class DetourRoom {
  /** By pair: how many more paths can cross its rays. */
  private readonly spare: Int32Array;
  /** By pair: the pairs that cross its rays, as bits. */
  private readonly crossedBy: Int32Array;
  private tried = 0;

  constructor(pairs: number) {
    this.spare = new Int32Array(pairs);
    this.crossedBy = new Int32Array(pairs);
  }

  clear(): void {
    for (let pair = 0; pair < this.spare.length; pair++) this.spare[pair] = this.crossedBy[pair] = 0;
  }

  add(pair: number): void {
    this.spare[pair]++;
  }

  /** False if there is no room for this detour, however the earlier ones are placed. */
  place(a: number, b: number): boolean {
    this.tried = 0;
    return this.leadAcross(a, b) || this.leadAcross(b, a);
  }

  /** Leads the `other` pair across this pair's rays. If they are full, this pair takes over an earlier detour. */
  private leadAcross(pair: number, other: number): boolean {
    if (this.tried & (1 << pair)) return false;
    this.tried |= 1 << pair;
    if (this.spare[pair] > 0) this.spare[pair]--;
    else if (!this.takeOverDetour(pair)) return false;
    this.crossedBy[pair] |= 1 << other;
    return true;
  }

  private takeOverDetour(pair: number): boolean {
    for (let others = this.crossedBy[pair]; others; others &= others - 1) {
      const other = 31 - Math.clz32(others & -others);
      if (!this.leadAcross(other, pair)) continue;
      this.crossedBy[pair] ^= 1 << other;
      return true;
    }
    return false;
  }
}
