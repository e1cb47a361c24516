import { LitElement } from 'lit';
import 'pocket-arcade/arrow-escape';
import 'pocket-arcade/asteroid-dodger';
import 'pocket-arcade/bounce-ball';
import 'pocket-arcade/number-link';
import 'pocket-arcade/number-nexus';
import 'pocket-arcade/pixel-bazooka';
import 'pocket-arcade/zig-zag';

Object.assign(globalThis, { HostLitElement: LitElement });
