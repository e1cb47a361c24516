import { defineMessages } from '../../core/catalogue.ts';

export const embedMessages = defineMessages('hub.embed', {
  options: 'Options',
  game: 'Game',
  mode: 'Mode',
  latestLevel: 'The latest',
  size: 'Board size',
  seed: 'Seed',
  randomSeed: 'Random',
  width: 'Width in pixels',
  fullWidth: 'Full width',
  height: 'Height in pixels',
  storage: 'Storage name',
  saveNothing: 'Save nothing',
  muted: 'Muted',
  autoplay: 'Autoplay',
  preview: 'Preview',
  snippet: 'Snippet',
  snippetField: 'HTML to paste',
  copy: 'Copy snippet',
  hostingNote:
    'The preview saves nothing. For pages on other sites, this host must send {header} with the files in {folder}.',
  notLoaded: 'The game did not load. Check your connection.',
  copied: 'Copied',
  selected: 'It is selected for you to copy',
});
