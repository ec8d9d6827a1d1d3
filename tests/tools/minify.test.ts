import { minifySync } from 'vite';
import { expect, test } from 'vitest';
import { MINIFY } from '../../tools/vite/minify.ts';

test('a function with one caller is not made anew by each call of the minified build', () => {
  const source = `
    function climbed(hero) { for (const step of hero.steps) hero.metres += step; return hero.metres; }
    export function tick(hero) { return climbed(hero) + 1; }`;
  const { code } = minifySync('tick.js', source, { module: true, ...MINIFY });
  expect(code.match(/function \w+\(/g)).toHaveLength(2);
  expect(code).not.toContain('climbed');
});
