// All that loads when a map or an ending is first shown.
export { openFinale } from './finale.ts';
export { openMap } from './map.ts';
