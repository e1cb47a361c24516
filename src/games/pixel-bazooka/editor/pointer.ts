import type { Point } from '../../../core/maths.ts';
import type { PieceList } from '../level/grammar.ts';
import type { Workbench } from './workbench.ts';

export interface PointerHost {
  bench: () => Workbench;
  toWorld: (event: PointerEvent) => Point;
  changed: () => void;
}

/** Hands one finger or mouse to the workbench: on the field, or dragging a piece in from the palette. */
export function followPointer(field: HTMLElement, root: HTMLElement, host: PointerHost): void {
  let pressed = false;
  /** The palette's tool under a press that has not reached the field yet. */
  let offered: PieceList | undefined;

  const on = (type: string, listener: (event: PointerEvent, bench: Workbench) => void): void =>
    root.addEventListener(type, (event) => {
      const before = pressed;
      listener(event as PointerEvent, host.bench());
      if (before || pressed) host.changed();
    });
  const take = ({ isTrusted, pointerId }: PointerEvent, bench: Workbench): void => {
    pressed = true;
    bench.cursor = offered = undefined;
    field.focus({ preventScroll: true });
    // Capture throws for a pointer that a script made up.
    if (isTrusted) field.setPointerCapture(pointerId);
  };
  const cancel = (_: Event, bench: Workbench): void => {
    if (pressed) bench.deselect();
    pressed = false;
    offered = undefined;
  };
  const isOverField = ({ clientX, clientY }: PointerEvent): boolean =>
    (root.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY) === field;

  on('pointerdown', (event, bench) => {
    if (pressed || event.button) return cancel(event, bench);
    offered = (event.target as Element).closest<HTMLElement>('[data-piece]')?.dataset.piece as PieceList;
    if (event.target !== field) return;
    take(event, bench);
    bench.press(host.toWorld(event));
  });
  on('pointermove', (event, bench) => {
    if (offered && event.buttons && isOverField(event)) {
      bench.carry(offered);
      take(event, bench);
    } else if (pressed) bench.drag(host.toWorld(event));
  });
  on('pointerup', (event, bench) => {
    if (pressed) {
      bench.drag(host.toWorld(event));
      bench.release();
    }
    pressed = false;
    cancel(event, bench);
  });
  on('pointercancel', cancel);
  // `touch-action` alone leaves a swipe its fling, and the next tap is spent on stopping that.
  root.addEventListener('touchmove', (event) => pressed && event.cancelable && event.preventDefault());
}
