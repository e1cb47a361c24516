/** A tool with one of these keys has the same button in every game. */
const BUTTON_OF_KEY: Partial<Record<string, string>> = {
  Space: 'A',
  Escape: 'B',
  X: 'X',
  H: 'Y',
  Z: 'LB',
  Y: 'RB',
};
const FREE_BUTTONS = ['X', 'Y', 'RB', 'LB'];
/** Restarting is too costly for a button that a thumb may brush. */
const RESTART_KEY = 'R';

/** The button for each of the HUD's tools, given their keys. The others that have a key take what is free, in order. */
export function buttonsFor(keys: (string | null | undefined)[]): (string | undefined)[] {
  const usual = keys.map((key) => BUTTON_OF_KEY[key ?? '']);
  const free = FREE_BUTTONS.filter((button) => !usual.includes(button));
  return keys.map((key, index) => usual[index] ?? (key && key !== RESTART_KEY ? free.shift() : undefined));
}

/** Marks each tool with its button, which the styles show. */
export function markTools(frame: Element): void {
  const tools = [...frame.querySelectorAll('.hud .tool')];
  const buttons = buttonsFor(tools.map((tool) => tool.getAttribute('aria-keyshortcuts')));
  for (const [index, tool] of tools.entries()) {
    const button = buttons[index];
    if (!button) tool.removeAttribute('data-button');
    else if (button !== tool.getAttribute('data-button')) tool.setAttribute('data-button', button);
  }
}

/** A and B are left out: they go as keys, since a game may act on their release. */
export const toolOf = (frame: Element, button: string): HTMLElement | null =>
  FREE_BUTTONS.includes(button) ? frame.querySelector(`.tool[data-button=${button}]`) : null;
