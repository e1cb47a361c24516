import 'pocket-arcade/vue';
import { createApp, h, nextTick, shallowRef } from 'vue';
import '../games.ts';
import type { Scene } from '../scene.ts';
import Stage from './Stage.vue';

const scene = shallowRef<Scene>();
createApp(() => h(Stage, { scene: scene.value })).mount('#root');

globalThis.show = (next) => {
  scene.value = next;
  return nextTick();
};
