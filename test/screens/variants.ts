import type { BrowserContextOptions } from 'playwright-core';

/** A device, and the screens that are checked on it. */
export interface Variant {
  name: string;
  device: BrowserContextOptions;
  /** The user's default font size, in pixels. */
  fontSize?: number;
  theme?: string;
  /** By default, English. `SCREEN_LANGUAGE` names one for every variant. */
  language?: string;
  /** Games are shown as embeds that fill the page. */
  embed?: boolean;
  /** Matches `tour/screen`. Without it, every screen is checked. */
  only?: RegExp;
}

const phone = (width: number, height: number): BrowserContextOptions => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

const forced = (theme: string, colorScheme: 'light' | 'dark', only: RegExp): Variant => ({
  name: `forced-${theme}`,
  device: { ...phone(360, 640), forcedColors: 'active', colorScheme },
  theme,
  only,
});

const lowBox = (width: number, only: RegExp): Variant => ({
  name: `${width}x240`,
  device: phone(width, 240),
  embed: true,
  only,
});

const FORCED_SAMPLE = /^hub\/(home|themes)$|^arrow-escape\/(playing|settings|won)$/;

// German has the longest words, and Arabic is mirrored.
export const VARIANTS: Variant[] = [
  { name: '390x844', device: phone(390, 844), language: 'de' },
  { name: '844x390', device: { ...phone(844, 390), colorScheme: 'dark' }, language: 'ar' },
  { name: '1440x900', device: { viewport: { width: 1440, height: 900 } } },
  { name: '320x480', device: { ...phone(320, 480), colorScheme: 'dark' }, embed: true },
  // Each theme is paired with the system palette that is least like it.
  forced(
    'dark',
    'light',
    /^hub\/(home|themes|dailies|achievements|stats|embed|player-editor)$|^editor\/selection|\/(playing|hint|menu|settings|levels|won|lost|voyage-map)$/,
  ),
  { ...forced('light', 'dark', FORCED_SAMPLE), language: 'ar' },
  forced('neon', 'light', FORCED_SAMPLE),
  forced('wooden', 'dark', FORCED_SAMPLE),
  {
    name: 'large-font',
    device: phone(360, 740),
    fontSize: 32,
    only: /^hub\/|\/(playing|menu|settings|won|lost|voyage-menu|voyage-map)$|^(zig-zag|number-nexus)\//,
  },
  lowBox(240, /\/(idle|playing|menu|won|lost)$/),
  lowBox(360, /\/(idle|playing|menu|won|lost)$|^zig-zag\/(?!notice)/),
  lowBox(640, /\/(playing|menu|won|lost)$/),
  { name: '568x320', device: phone(568, 320), only: /\/(playing|toast|menu|result-toast)$/ },
];
