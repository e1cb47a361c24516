import { mdiGamepadVariantOutline } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import type { Translate } from '../../core/translate.ts';
import { icon } from '../icon.ts';
import { padMessages as m } from '../messages/gamepad.ts';
import type { PadAction, Tool } from '../presentation.ts';
import { buttonsFor } from './tools.ts';

/** A string is a name that is printed on the pad. */
type Row = [buttons: (string | Message)[], action: Message];

const DIRECTIONS = [m.leftStick, m.directionPad];
const BUTTONS: Record<PadAction, Row[0]> = {
  move: DIRECTIONS,
  steer: DIRECTIONS,
  aim: DIRECTIONS,
  pick: ['A'],
  draw: ['A'],
  shoot: ['A', 'RT'],
  erase: ['X'],
  zoom: [m.rightStick],
  fine: ['LT'],
};

function rowsOf(tools: Tool[], actions: PadAction[]): Row[] {
  const buttons = buttonsFor(tools.map(({ key }) => key));
  const ofTools = tools.flatMap(({ label }, index): Row[] => {
    const button = buttons[index];
    return button && button !== 'A' ? [[[button], label]] : [];
  });
  const isFree = ([[button]]: Row): boolean => !ofTools.some(([[taken]]) => taken === button);
  return [
    ...actions.map((action): Row => [BUTTONS[action], m[action]]).filter(isFree),
    ...ofTools,
    ...[[['B'], m.back] satisfies Row].filter(isFree),
    [['Select'], m.otherButtons],
    [['Start'], m.pause],
  ];
}

export function padHelp(
  t: Translate,
  tools: Tool[],
  actions: PadAction[] = ['move', 'pick'],
): TemplateResult {
  const cap = (name: string | Message): TemplateResult =>
    html`<kbd>${typeof name === 'string' ? name : t(name)}</kbd>`;
  return html`<li class="pad-help">
    ${icon(mdiGamepadVariantOutline)}
    <h3>${t(m.title)}</h3>
    <table>
      ${rowsOf(tools, actions).map(
        ([buttons, action]) =>
          html`<tr>
            <th scope="row">${buttons.map(cap)}</th>
            <td>${t(action)}</td>
          </tr>`,
      )}
    </table>
  </li>`;
}
