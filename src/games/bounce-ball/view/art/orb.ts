import type { Batch } from '../../../../render/batch.ts';
import { textWidth } from '../../../../render/glyphs.ts';
import { tierOf } from '../../rules/state.ts';
import { ORB } from './materials.ts';
import { colourOf, INK } from './palette.ts';

const LABELS = Array.from({ length: 30 }, (_, tier) =>
  tier < 13 ? String(2 << tier) : `${1 << ((tier + 1) % 10)}${' KMG'[Math.floor((tier + 1) / 10)]}`,
);

/** A numbered ball as it is shown. One object is drawn many times over, so that a frame boxes no numbers. */
class Orb {
  x = 0.5;
  y = 0.5;
  radius = 0.5;
  value = 2;
  /** From 0 to 1: how far it is lit to white. */
  flash = 0.5;
  alpha = 0.5;

  place(x: number, y: number, radius: number, value: number): this {
    this.x = x;
    this.y = y;
    this.radius = radius;
    this.value = value;
    this.flash = 0;
    this.alpha = 1;
    return this;
  }

  draw(batch: Batch): void {
    const { x, y, radius, value, alpha } = this;
    const label = LABELS[tierOf(value)];
    batch.sprite(ORB, x, y, radius, radius).params(this.flash).tint(colourOf(value), alpha);
    batch.label(label, x, y, radius * Math.min(1.15, 1.36 / textWidth(label))).tint(INK, alpha);
  }
}

export const orb = new Orb();
