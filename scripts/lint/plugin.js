// The project's own lint rules. They are JavaScript because oxlint loads them with plain Node.
import { layers } from './layers.js';
import { noLiteralText } from './no-literal-text.js';
import { pure } from './pure.js';

export default { meta: { name: 'arcade' }, rules: { layers, pure, 'no-literal-text': noLiteralText } };
