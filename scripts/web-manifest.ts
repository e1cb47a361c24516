import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';
import { inEnglish } from '../src/core/translate.ts';
import { manifests } from '../src/games/index.ts';
import { webManifestMessages as m } from '../src/hub/messages/web-manifest.ts';
import { gameHash } from '../src/hub/route.ts';
import { shortcutIconOf, TAGS } from './project.ts';

const SCREENSHOT_SIZES = { narrow: '780x1688', wide: '1440x900' };
const SCREENSHOT_LABELS = { game: m.gameScreenshot, home: m.homeScreenshot };

const hasIcon = (tag: string): boolean => existsSync(shortcutIconOf(tag));
const iconPath = (name: string): string => `icons/${name}.png`;
const icon = (name: string, size: number) => ({
  src: iconPath(name),
  sizes: `${size}x${size}`,
  type: 'image/png',
});

export const webManifest: Partial<ManifestOptions> = {
  name: inEnglish(m.name),
  short_name: inEnglish(m.shortName),
  description: inEnglish(m.description),
  lang: 'en',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: '#151238',
  background_color: '#151238',
  icons: (['any', 'maskable'] as const).flatMap((purpose) =>
    [192, 512].map((size) => ({ ...icon(`${purpose}-${size}`, size), purpose })),
  ),
  screenshots: (['narrow', 'wide'] as const).flatMap((form) =>
    Object.entries(SCREENSHOT_LABELS).map(([name, label]) => ({
      src: `screenshots/${name}-${form}.webp`,
      sizes: SCREENSHOT_SIZES[form],
      type: 'image/webp',
      form_factor: form,
      label: inEnglish(label),
    })),
  ),
  shortcuts: manifests.map(({ tag, title }) => ({
    name: inEnglish(title),
    url: `./${gameHash(tag)}`,
    icons: hasIcon(tag) ? [icon(tag, 96)] : [],
  })),
};

/** Copies each game's shortcut icon from its folder into the app. */
export const shortcutIcons: Plugin = {
  name: 'shortcut-icons',
  generateBundle() {
    for (const tag of TAGS.filter(hasIcon))
      this.emitFile({ type: 'asset', fileName: iconPath(tag), source: readFileSync(shortcutIconOf(tag)) });
  },
};
