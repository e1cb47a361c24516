import type { Point } from '../../../core/maths.ts';
import type { PieceList } from './pieces.ts';
import type { EditorTools } from './tools.ts';

interface PointerHost {
  tools: () => EditorTools;
  toWorld: (event: PointerEvent) => Point;
  changed: () => void;
}

/** Hands one finger or mouse to the tools: on the field, or dragging a piece in from the palette. */
export function followPointer(field: HTMLElement, root: HTMLElement, host: PointerHost): void {
  let pressed = false;
  /** The palette's tool under a press that has not reached the field yet. */
  let offered: PieceList | undefined;

  const on = (type: string, listener: (event: PointerEvent, tools: EditorTools) => void): void =>
    root.addEventListener(type, (event) => {
      const before = pressed;
      listener(event as PointerEvent, host.tools());
      if (before || pressed) host.changed();
    });
  const take = ({ isTrusted, pointerId }: PointerEvent, tools: EditorTools): void => {
    pressed = true;
    tools.cursor = offered = undefined;
    field.focus({ preventScroll: true });
    // Capture throws for a pointer that a script made up.
    if (isTrusted) field.setPointerCapture(pointerId);
  };
  const cancel = (_: Event, tools: EditorTools): void => {
    if (pressed) tools.deselect();
    pressed = false;
    offered = undefined;
  };
  const isOverField = ({ clientX, clientY }: PointerEvent): boolean =>
    (root.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY) === field;

  on('pointerdown', (event, tools) => {
    if (pressed || event.button) return cancel(event, tools);
    offered = (event.target as Element).closest<HTMLElement>('[data-piece]')?.dataset.piece as PieceList;
    if (event.target !== field) return;
    take(event, tools);
    tools.press(host.toWorld(event));
  });
  on('pointermove', (event, tools) => {
    if (offered && event.buttons && isOverField(event)) {
      tools.carry(offered);
      take(event, tools);
    } else if (pressed) tools.drag(host.toWorld(event));
  });
  on('pointerup', (event, tools) => {
    if (pressed) {
      tools.drag(host.toWorld(event));
      tools.release();
    }
    pressed = false;
    cancel(event, tools);
  });
  on('pointercancel', cancel);
  // `touch-action` alone leaves a swipe its fling, and the next tap is spent on stopping that.
  root.addEventListener('touchmove', (event) => pressed && event.cancelable && event.preventDefault());
}
