import { isDirection, type Press } from './presses.ts';

/** The key that each button stands for in play, as its `code` and its `key`. */
const KEYS: Partial<Record<string, [code: string, key: string]>> = {
  A: ['Space', ' '],
  RT: ['Space', ' '],
  B: ['Escape', 'Escape'],
  X: ['Backspace', 'Backspace'],
  ZoomIn: ['Equal', '+'],
  ZoomOut: ['Minus', '-'],
};

/** Undefined for a button that stands for no key. */
export function keyEventOf({ button, phase }: Press, shiftKey: boolean): KeyboardEvent | undefined {
  const [code, key] = KEYS[button] ?? (isDirection(button) ? [button, button.replace('Key', '')] : []);
  if (!code) return undefined;
  const type = phase === 'up' ? 'keyup' : 'keydown';
  return new KeyboardEvent(type, {
    code,
    key,
    shiftKey,
    repeat: phase === 'repeat',
    bubbles: true,
    cancelable: true,
  });
}
