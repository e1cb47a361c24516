import type { Translate } from '../../core/translate.ts';
import type { LevelLibrary } from '../../element/dialogs/editor/level-library.ts';
import type { Shape } from '../../logic/shape.ts';
import type { StoredLevel } from '../../progress/revisions.ts';
import { readSketch, textOf } from './board-text.ts';
import type { Checker } from './checker.ts';
import { History } from './history.ts';
import { unusedName } from './library.ts';
import type { StudioGame } from './types.ts';

/** The board being drawn. Each change is stored and checked. It has no DOM. */
export class Workspace<Sketch extends Shape = Shape> {
  name = '';
  #history: History<Sketch>;

  constructor(
    readonly game: StudioGame<Sketch>,
    readonly library: LevelLibrary,
    readonly checker: Checker,
  ) {
    this.#history = new History(this.#blank());
  }

  get sketch(): Sketch {
    return this.#history.current;
  }

  get text(): string {
    return textOf(this.game, this.sketch);
  }

  /** A board that is not in the list. It joins it with `save`, or at its first change. */
  begin(t: Translate, sketch: Sketch = this.#blank()): void {
    this.library.select();
    this.#show(unusedName(t, this.library), sketch);
  }

  /** Returns false if it cannot be read. */
  open(stored: StoredLevel): boolean {
    const sketch = readSketch(this.game, stored.content.text);
    if (!sketch) return false;
    this.library.select(stored);
    this.#show(stored.content.name, sketch);
    return true;
  }

  /** Changes in a row with the same `group` are undone as one. */
  change(sketch: Sketch, group?: unknown): void {
    if (textOf(this.game, sketch) === this.text) return;
    this.#history.push(sketch, group);
    this.save();
    this.check();
  }

  canStep(by: 1 | -1): boolean {
    return this.#history.canStep(by);
  }

  step(by: 1 | -1): void {
    if (!this.canStep(by)) return;
    this.#history.step(by);
    this.save();
    this.check();
  }

  save(): void {
    void this.library.keep({ name: this.name, text: this.text });
  }

  check(): void {
    const { game, sketch } = this;
    void this.checker.check(game.whyUnfinished(sketch) ? undefined : game.puzzleOf(sketch));
  }

  #blank(): Sketch {
    const side = this.game.info.modes.easy.sizes!.min + 1;
    return this.game.blank({ width: side, height: side });
  }

  #show(name: string, sketch: Sketch): void {
    this.name = name;
    this.#history = new History(sketch);
    this.check();
  }
}
