import type { Point } from '../../core/maths.ts';
import { DIRECTIONS } from '../directions.ts';
import { FocusMover } from './focus.ts';
import { keyEventOf } from './keys.ts';
import type { Press } from './presses.ts';
import { controlsIn, focusedIn } from './tree.ts';

/** These need the directions for themselves, so A enters one and B leaves it. */
const ENTERED = 'select, [type=number], [role=application]';
/** A held direction crosses a slider in about this many steps. */
const SLIDER_STEPS = 25;

type Field = HTMLInputElement | HTMLSelectElement;

/** Changes a slider, a number or a select as its own keys would. */
function adjust(field: Field, steps: number): void {
  const before = field.value;
  if ('options' in field) {
    const usable = [...field.options].filter((option) => option.selected || !option.disabled);
    const next = usable[usable.findIndex((option) => option.selected) + steps];
    if (next) next.selected = true;
  } else field.stepUp(steps);
  if (field.value === before) return;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

function slide(slider: HTMLInputElement, { x }: Point, isHeld: boolean): void {
  const steps = (Number(slider.max) - Number(slider.min)) / (Number(slider.step) || 1);
  const stride = isHeld ? Math.max(1, Math.round(steps / SLIDER_STEPS)) : 1;
  adjust(slider, (slider.matches(':dir(rtl)') ? -x : x) * stride);
}

function closeModal(modal: HTMLElement): void {
  if (modal.popover) modal.hidePopover();
  // Otherwise it keeps the answer that it was last closed with.
  else if (modal.dispatchEvent(new Event('cancel', { cancelable: true })))
    (modal as HTMLDialogElement).close('');
}

/** Works ordinary controls: the directions move the focus, and A presses what has it. */
export class Menus {
  readonly mover: FocusMover;
  #entered: HTMLElement | undefined;

  constructor(private readonly bounds: Element) {
    this.mover = new FocusMover(bounds);
  }

  /** Returns false for a button that it has no use for. `firstOf` picks where the focus enters. */
  press(
    press: Press,
    shift: boolean,
    roots: Element[],
    firstOf = (controls: HTMLElement[]): HTMLElement | undefined =>
      controls.find((control) => control.matches('.primary, [popover] :checked')) ?? controls[0],
  ): boolean {
    const { button, phase } = press;
    const focused = focusedIn(this.bounds.ownerDocument);
    if (this.#entered !== focused) this.#enter(undefined);
    if (phase === 'up' || (this.#entered && this.#pressEntered(this.#entered, press, shift))) return true;
    const step = DIRECTIONS[button];
    if (!step && (button !== 'A' || phase === 'repeat')) return false;
    const controls = roots.flatMap(controlsIn);
    // The first press only shows the focus, so that nothing is pressed unseen.
    if (!focused || !controls.includes(focused)) this.mover.focus(firstOf(controls));
    else if (step?.x && focused.matches('[type=range]'))
      slide(focused as HTMLInputElement, step, phase === 'repeat');
    else if (step) this.mover.step(focused, step, controls);
    else if (focused.matches(ENTERED)) this.#enter(focused);
    else focused.click();
    return true;
  }

  /** B closes it. */
  pressInModal(press: Press, shift: boolean, modal: HTMLElement): void {
    if (!this.press(press, shift, [modal]) && press.button === 'B' && press.phase === 'down')
      closeModal(modal);
  }

  #enter(control: HTMLElement | undefined): void {
    this.#entered?.removeAttribute('data-entered');
    control?.setAttribute('data-entered', '');
    this.#entered = control;
  }

  #pressEntered(control: HTMLElement, press: Press, shift: boolean): boolean {
    const { button, phase } = press;
    const step = DIRECTIONS[button];
    const takesKeys = control.matches('[role=application]');
    if (button === 'Start') return false;
    if (!step && phase === 'repeat') return true;
    if (button === 'B' || (button === 'A' && !takesKeys)) this.#enter(undefined);
    else if (takesKeys) {
      const event = keyEventOf(press, shift);
      if (event) control.dispatchEvent(event);
    } else if (step) adjust(control as Field, step.x + (control.matches('select') ? step.y : -step.y));
    return true;
  }
}
