import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const RAW_SHADER = /^(.*\.glsl)\?raw$/;

/** A build leaves out the shaders' comments and indents. Lines keep their numbers, for the sake of error messages. */
export function leanShadersPlugin(): Plugin {
  return {
    name: 'lean-shaders',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      const file = RAW_SHADER.exec(id)?.[1];
      return file && `export default ${JSON.stringify(readFileSync(file, 'utf8').replace(/^ +| *\/\/.*/gm, ''))};`;
    },
  };
}
