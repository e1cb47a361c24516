// One line for each game. The hub, the server, the build and the shared tests all follow from these.
export { manifest as arrowEscape } from './arrow-escape/manifest.ts';
export { manifest as asteroidDodger } from './asteroid-dodger/manifest.ts';
export { manifest as bounceBall } from './bounce-ball/manifest.ts';
export { manifest as numberLink } from './number-link/manifest.ts';
export { manifest as numberNexus } from './number-nexus/manifest.ts';
export { manifest as pixelBazooka } from './pixel-bazooka/manifest.ts';
export { manifest as zigZag } from './zig-zag/manifest.ts';
