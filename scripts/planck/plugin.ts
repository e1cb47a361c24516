// `#planck` in every bundle. node.ts does the same for Node.
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

const MATHS = normalizePath(fileURLToPath(new URL('../../src/core/maths.ts', import.meta.url)));

/** It names every joint and shape, and so would keep them all. */
const SERIALIZER = /^var _a;$[^]*?^Serializer\.toJson = .*$/m;
/** The rules have only boxes and edges. */
const UNUSED_CONTACTS = /^Contact\.addType\(.*(Circle|Chain)Shape.*$/gm;

/** Gives planck trigonometry that is the same in every engine, and lets the bundler drop its unused classes. */
export const exactPlanck: Plugin = {
  name: 'exact-planck',
  transform: {
    filter: { id: /planck\/dist\/planck\.mjs/ },
    handler(code) {
      const exact = code
        .replace(/Math\.(?=sin|cos|atan2)/g, 'exactMath.')
        .replaceAll('/** @class */', '/* @__PURE__ */')
        .replace(SERIALIZER, 'var Serializer;')
        .replace(UNUSED_CONTACTS, '');
      return { code: `import * as exactMath from ${JSON.stringify(MATHS)};${exact}`, map: null };
    },
  },
};
