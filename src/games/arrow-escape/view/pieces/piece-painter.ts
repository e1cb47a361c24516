import type { Board } from '../../../../board/types.ts';
import type { Palette } from '../../../../board/view/art/palette.ts';
import { clamp, mix, type Point } from '../../../../core/maths.ts';
import { centreOf } from '../../../../logic/shape.ts';
import { mixColour } from '../../../../render/colour.ts';
import { easeInOut, easeOutBack } from '../../../../render/easing.ts';
import type { ArrowHint } from '../../puzzle/hint.ts';
import { isShut, ownersOf } from '../../puzzle/lanes.ts';
import { isSwitch, keyOn } from '../../puzzle/pieces.ts';
import type { Gate, Key, Puzzle } from '../../puzzle/types.ts';
import type { ArrowSprite } from '../art/arrow-sprite.ts';
import { arrowsOf, drawReason } from './reasons.ts';
import type { Scene } from './scene.ts';
import { drawBadge, drawGate, drawLock, drawMirror, symbolColour } from './shapes.ts';

const SPARK_SECONDS = 0.3;
const GATE_SECONDS = 0.35;
const FLASH_SECONDS = 0.3;
/** On a board with keys, how much of its colour an arrow without one loses. */
const MUTED = 0.88;
const SLATE = 0x7c8fb5;

/** A key's symbol on its way to its gates, which flip when it arrives. */
interface Spark extends Key {
  /** From 0 to 1. */
  progress: number;
}

/** Draws mirrors and gates under the arrows, and badges and a hint's reason over them. */
export class PiecePainter {
  #sprites: ArrowSprite[] = [];
  /** By cell, from 0 to 1: how far a gate is open, or how brightly a mirror flashes. */
  #levels: number[] = [];
  #sparks: Spark[] = [];

  constructor(protected readonly board: Board<Puzzle>) {}

  reset(sprites: ArrowSprite[]): void {
    this.#sprites = sprites;
    this.#levels = [];
    this.#sparks = [];
  }

  /** Colour pairs keys with gates, so the other arrows give theirs up. */
  colourOf(index: number, palette: Palette): number | undefined {
    const { puzzle } = this.board.state;
    if (index === this.#hint?.wrong?.trap?.arrow) return palette.danger;
    if (!puzzle.keys) return undefined;
    const key = keyOn(puzzle, index);
    if (key) return symbolColour(palette, key.symbol);
    const muted = mixColour(palette.paths[this.#sprites[index].hue], SLATE, MUTED);
    return mixColour(muted, palette.cell, 0.4 * palette.glow * palette.glow);
  }

  highlights(index: number): boolean {
    return this.#hint !== undefined && arrowsOf(this.#hint).includes(index);
  }

  /** Returns true while something moves. */
  drawUnder(scene: Scene): boolean {
    const { puzzle, marks } = this.board.state;
    const { seconds, presence } = scene;
    const size = easeOutBack(clamp(2 * presence, 0, 1));
    const owners = ownersOf(puzzle, marks);
    const travelling = this.#sprites.filter(({ away }) => away > 0 && away < 1);
    const isCrossed = (cell: number, lead: number): boolean =>
      travelling.some((sprite) => {
        const place = sprite.placeOf(cell);
        return place >= 0 && place > sprite.travel - 1 && place < sprite.travel + sprite.last + lead;
      });
    this.#sparks = this.#sparks.filter((spark) => (spark.progress += seconds / SPARK_SECONDS) < 1);
    let moving = this.#sparks.length > 0;
    const toward = (cell: number, goal: number, step: number): number => {
      const level = this.#levels[cell] ?? goal;
      moving ||= level !== goal;
      return (this.#levels[cell] = clamp(goal, level - step, level + step));
    };

    for (const { cell, slant } of puzzle.mirrors ?? []) {
      const flash = isCrossed(cell, 0.5) ? toward(cell, 1, 1) : toward(cell, 0, seconds / FLASH_SECONDS);
      if (size > 0.01) drawMirror(scene, centreOf(puzzle, cell), slant, size, flash);
    }
    for (const gate of puzzle.gates ?? []) {
      const { cell, symbol } = gate;
      // A gate is never drawn shut on an arrow that has passed it in the rules.
      const crossed = isCrossed(cell, Infinity);
      const waits = !crossed && this.#sparks.some((spark) => spark.symbol === symbol);
      const goal = Number(crossed || !isShut(puzzle, owners, gate));
      const open = toward(cell, goal, waits ? 0 : seconds / GATE_SECONDS);
      const draw = isSwitch(puzzle, symbol) ? drawGate : drawLock;
      if (size > 0.01) draw(scene, centreOf(puzzle, cell), symbol, size, open);
    }
    return moving;
  }

  drawOver(scene: Scene): void {
    const { puzzle } = this.board.state;
    const { palette, presence } = scene;
    for (const { arrow, symbol } of puzzle.keys ?? []) {
      const sprite = this.#sprites[arrow];
      if (sprite.away === 1) continue;
      const size = Math.min(clamp(2 * presence, 0, 1), mix(0.6, 1, sprite.alpha), 1 - sprite.away);
      const colour = mixColour(palette.cell, this.colourOf(arrow, palette)!, sprite.alpha);
      drawBadge(scene, { x: sprite.x(sprite.travel), y: sprite.y(sprite.travel) }, symbol, size, colour);
    }
    for (const spark of this.#sparks)
      for (const gate of puzzle.gates ?? [])
        if (gate.symbol === spark.symbol)
          drawBadge(scene, this.#placeOf(spark, gate), gate.symbol, 0.7, symbolColour(palette, gate.symbol));
    if (this.#hint) drawReason(scene, puzzle, this.#sprites, this.#hint);
  }

  protected sendSpark(key: Key): void {
    this.#sparks.push({ ...key, progress: 0 });
  }

  get #hint(): ArrowHint | undefined {
    return this.board.hint;
  }

  #placeOf({ arrow, progress }: Spark, gate: Gate): Point {
    const sprite = this.#sprites[arrow];
    const { x, y } = centreOf(this.board.state.puzzle, gate.cell);
    return { x: mix(sprite.x(0), x, easeInOut(progress)), y: mix(sprite.y(0), y, easeInOut(progress)) };
  }
}
