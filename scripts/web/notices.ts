import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../checkout.js';

/** Shipped, though no script imports them: the font, and the service worker's runtime. */
const UNSEEN_PACKAGES = [
  '@fontsource-variable/baloo-bhaijaan-2',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];

const PREFACE = `Bananakil: credits and licences

Banakil is a traditional game of the Levant. Banana Party was designed by Stefan Dorra and Manfred Reindl
(Queen Games, 2013); this version is unofficial, and has its own words and art.

All of the art was drawn for this project and is under its licence, which comes first below. The font,
Baloo Bhaijaan 2, and the libraries in the web app follow, each with its own.`;

const RULE = `\n\n${'-'.repeat(100)}\n\n`;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
    string,
    string
  >;
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : '';
  return `${name} ${version} (${license})\n\n${text}`.trim();
}

/** Writes `notices.txt`, with the licence of everything that the web app ships. */
export function notices(): Plugin {
  return {
    name: 'notices',
    generateBundle(_options, bundle) {
      const bundled = Object.values(bundle)
        .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
        .filter((id) => !id.startsWith('\0'))
        .flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []);
      const unseen = UNSEEN_PACKAGES.map((name) => join(ROOT, 'node_modules', name));
      const packages = new Set([...unseen, ...bundled].map(noticeOf).toSorted());
      this.emitFile({
        type: 'asset',
        fileName: 'notices.txt',
        source: `${[PREFACE, noticeOf(ROOT), ...packages].join(RULE)}\n`,
      });
    },
  };
}
