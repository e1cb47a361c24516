import react from '@vitejs/plugin-react';
import { mergeConfig } from 'vite';
// The test writes this file, the pages and each Puzzle component, from docs/embedding.md.
import documented from './documented.config.js';

export default mergeConfig(documented, {
  plugins: [react()],
  build: { rolldownOptions: { input: ['react.html', 'react-example.html', 'vue.html', 'vue-example.html'] } },
});
