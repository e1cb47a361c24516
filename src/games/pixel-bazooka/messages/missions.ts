import { defineMessages } from '../../../core/catalogue.ts';

export const missionMessages = defineMessages('pixel-bazooka.missions', {
  blocks: '{goal, plural, one {Destroy # block} other {Destroy # blocks}}',
  directHits: '{goal, plural, one {Land # direct hit} other {Land # direct hits}}',
  unhurt: '{goal, plural, one {Win # battle unhurt} other {Win # battles unhurt}}',
});
