// For `bundle` in checkout.js.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  // So that a bundle of the engine alone runs from any folder.
  ssr: { noExternal: ['pure-rand'] },
  build: {
    rolldownOptions: {
      // The bots load on demand for the browser's sake, and here they are joined on purpose.
      checks: { ineffectiveDynamicImport: false },
      // V8 builds a `const` of the same module into the code that uses it, but reads a `var` or an import each time.
      output: {
        topLevelVar: false,
        codeSplitting: { groups: [{ name: 'engine', test: /src[\\/](core|games|bots)[\\/]/ }] },
        entryFileNames: '[name].mjs',
        chunkFileNames: '[name].mjs',
      },
    },
  },
});
