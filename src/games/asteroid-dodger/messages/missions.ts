import { defineMessages } from '../../../core/catalogue.ts';

export const missionMessages = defineMessages('asteroid-dodger.missions', {
  rocks: '{goal, plural, one {Dodge # rock in classic flights} other {Dodge # rocks in classic flights}}',
  grazes: '{goal, plural, one {Have # near miss} other {Have # near misses}}',
  storm: '{goal, plural, one {Dodge # rock in one storm} other {Dodge # rocks in one storm}}',
});
