import { defineMessages } from '../../core/catalogue.ts';

/** What a browser shows when it offers to install the app. The build writes these into the web manifest. */
export const webManifestMessages = defineMessages('hub.webManifest', {
  name: 'Pocket Arcade',
  // Under the icon on a home screen, where about twelve letters fit.
  shortName: 'Arcade',
  description: 'Quick, clever games that play offline and resume where you left off.',
  gameScreenshot: 'Merging bubbles in Number Nexus',
  homeScreenshot: 'The home screen, with a game to resume',
});
