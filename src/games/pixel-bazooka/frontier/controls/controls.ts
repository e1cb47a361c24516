import type { AimState } from '../../controls/aim-state.ts';
import { BazookaControls } from '../../controls/controls.ts';
import { supplyOf } from '../level/types.ts';
import { type Choice, CHOICES, type FrontierState } from '../rules/state.ts';
import { describeAim } from '../view/feedback.ts';
import type { FrontierContext } from './context.ts';

/** The missiles that a level offers, in stock or not. */
export const choicesIn = ({ level }: FrontierState): Choice[] =>
  CHOICES.filter((choice) => choice === 'plain' || supplyOf(level, choice) > 0);

/** Adds the digits, which choose a missile, and Q, which takes the next in stock. */
export class FrontierControls extends BazookaControls {
  constructor(
    private readonly frontier: FrontierContext,
    aimState: AimState,
  ) {
    super(frontier, aimState, describeAim);
  }

  override keyDown(event: KeyboardEvent): boolean {
    const digit = /^(?:Digit|Numpad)([1-4])$/.exec(event.code);
    if (digit) this.frontier.play(CHOICES[Number(digit[1]) - 1]);
    else if (event.code !== 'KeyQ') return super.keyDown(event);
    else if (!event.repeat) this.#chooseNext();
    return true;
  }

  #chooseNext(): void {
    const now = CHOICES.indexOf(this.frontier.state.chosen);
    // The rules refuse one that is out of stock.
    [...CHOICES.slice(now + 1), ...CHOICES.slice(0, now)].some((choice) => this.frontier.play(choice));
  }
}
