import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';
import { TRANSLATED } from '../src/core/languages.ts';
import { createTranslate, inEnglish, type Translate } from '../src/core/translate.ts';
import { manifests } from '../src/games/index.ts';
import { webManifestMessages as m } from '../src/hub/messages/web-manifest.ts';
import { gameHash } from '../src/hub/route.ts';
import { shortcutIconOf, TAGS } from './project.ts';
import { readTranslation } from './translations/files.ts';

const SCREENSHOT_SIZES = { narrow: '780x1688', wide: '1440x900' };
const SCREENSHOT_LABELS = { game: m.gameScreenshot, home: m.homeScreenshot };

const hasIcon = (tag: string): boolean => existsSync(shortcutIconOf(tag));
const iconPath = (name: string): string => `icons/${name}.png`;
const icon = (name: string, size: number) => ({
  src: iconPath(name),
  sizes: `${size}x${size}`,
  type: 'image/png',
});

const manifestIn = (t: Translate): Partial<ManifestOptions> => ({
  name: t(m.name),
  short_name: t(m.shortName),
  description: t(m.description),
  lang: t.language,
  dir: t.direction,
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
      label: t(label),
    })),
  ),
  shortcuts: manifests.map(({ tag, title }) => ({
    name: t(title),
    url: `./${gameHash(tag)}`,
    icons: hasIcon(tag) ? [icon(tag, 96)] : [],
  })),
});

export const webManifest = manifestIn(inEnglish);

/** The hub links the one in its language. They have one `start_url`, so a browser knows them as one app. */
export const translatedManifests: Plugin = {
  name: 'translated-manifests',
  generateBundle() {
    for (const language of TRANSLATED) {
      const source = JSON.stringify(manifestIn(createTranslate(language, readTranslation(language))));
      this.emitFile({ type: 'asset', fileName: `manifest-${language}.webmanifest`, source });
    }
  },
};

/** Copies each game's shortcut icon from its folder into the app. */
export const shortcutIcons: Plugin = {
  name: 'shortcut-icons',
  generateBundle() {
    for (const tag of TAGS.filter(hasIcon))
      this.emitFile({ type: 'asset', fileName: iconPath(tag), source: readFileSync(shortcutIconOf(tag)) });
  },
};
