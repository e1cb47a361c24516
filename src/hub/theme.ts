import { directionStyles } from '../element/styles/direction.ts';
import { themes } from '../element/styles/themes.ts';
import { TYPEFACE } from '../render/typeface.ts';
import { readLocal, writeLocal } from './state/local-values.ts';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
let chosen = readLocal('theme') ?? 'auto';
let saving: Promise<void> | undefined;

function paint(): void {
  const page = document.documentElement;
  const system = systemIsDark.matches ? 'dark' : 'light';
  page.dataset.theme = chosen === 'auto' ? system : chosen;
  const surface = getComputedStyle(page).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', surface);
}

/** Gives the page and the browser's own bars the colours of the games' theme. */
export function startTheme(): void {
  document.adoptedStyleSheets = [themes.styleSheet!, directionStyles.styleSheet!];
  document.documentElement.style.setProperty('--typeface', TYPEFACE);
  systemIsDark.addEventListener('change', paint);
  paint();
}

export const chosenTheme = (): string => chosen;

export function chooseTheme(theme: string): void {
  writeLocal('theme', theme);
  // Each run reports its theme, and painting makes the browser work out every style.
  if (theme === chosen) return;
  chosen = theme;
  paint();
}

/** Chooses the theme of the hub and of every game. Where it cannot be stored, it holds for this page. */
export function saveTheme(theme: string): void {
  chooseTheme(theme);
  saving = import('./state/progress.ts').then(({ writeTheme }) => writeTheme(theme)).catch(() => {});
}

/** Takes the stored theme, unless the player chooses another while it is being read. */
export async function adoptTheme(read: () => Promise<string>): Promise<void> {
  const before = saving;
  await before;
  const stored = await read();
  if (saving === before) chooseTheme(stored);
}
