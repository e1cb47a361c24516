import { defineMessages } from '../../../core/catalogue.ts';

export const studioMessages = defineMessages('zig-zag.studio', {
  numberHelp: 'Tap to add a stop after the ringed one. Drag one to move it.',
  unfinished: 'Place two stops or more',
});
