import { defineMessages } from '../../core/catalogue.ts';

export const storageFaults = defineMessages('storage.fault', {
  full: 'This device’s storage is full.',
  blocked: 'This browser blocks storage.',
  /** Both parameters are the browser's own words. */
  other: 'Storage failed ({name}: {detail}).',
});
