import type { Bubble, NexusEvent } from '../../rules/state.ts';
import { canvasMessages as m } from '../../messages/canvas.ts';
import { AnimatedBubble } from './animated-bubble.ts';
import { celebrate } from './celebration.ts';
import { MergingBoard } from './merging-board.ts';
import { ICE, swatchOf, WHITE } from './palette.ts';

/** Adds spawns, power-ups and the celebration to the merges. */
export class AnimatedBoard extends MergingBoard<Bubble> {
  react(event: NexusEvent): void {
    const { effects, layout, scheme } = this;
    const centre = { x: layout.size.width / 2, y: layout.size.height / 2 };
    switch (event.type) {
      case 'spawn':
        this.sprites.push(new AnimatedBubble(event.bubble, true));
        break;
      case 'merge':
        this.playMerge(event);
        break;
      case 'remove': {
        const sprite = this.spriteOf(event.bubble);
        sprite.vanishInto(event.bubble);
        effects.burst(sprite, swatchOf(scheme, sprite.value).colour, 1.5);
        effects.ripple(sprite, WHITE, 110);
        break;
      }
      case 'shuffle':
        for (const sprite of this.sprites) if (!sprite.leaving) sprite.glide();
        effects.ripple(centre, WHITE, centre.x);
        break;
      case 'freeze':
        for (const sprite of this.sprites) effects.burst(sprite, ICE, 0.3);
        break;
      case 'charge': {
        const spot = { x: centre.x, y: layout.size.height - 30 };
        effects.after(this.lastStageDelay, () => effects.float(spot, m.earned(event), ICE, 34));
        break;
      }
      case 'celebrate':
        effects.after(this.lastStageDelay, () => celebrate(effects, layout.size, scheme, event.value));
    }
  }
}
