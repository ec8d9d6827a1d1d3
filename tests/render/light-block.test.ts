import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { LIGHT_BLOCK_CHUNK } from '../../src/render/light-block.ts';
import { createLighting, createLitMaterial } from '../../src/render/lighting.ts';

const FLOATS = { float: 1, vec2: 2, vec4: 4, mat4: 16 };

/** Where std140 puts each member that the shaders declare. */
function layout() {
  const starts = {};
  let end = 0;
  for (const [, type, name, count = 1] of LIGHT_BLOCK_CHUNK.matchAll(/^(\w+) (\w+)(?:\[(\d+)\])?;$/gm)) {
    const step = Math.min(FLOATS[type], 4);
    starts[name] = Math.ceil(end / step) * step;
    end = starts[name] + FLOATS[type] * count;
  }
  return { starts, end };
}

test('every number of the light is where the shaders look for it, as it is when sent', () => {
  const lighting = createLighting();
  const material = createLitMaterial(lighting, { vertexShader: '', fragmentShader: '' });
  const camera = new PerspectiveCamera();
  camera.position.set(-1, -2, -3);
  camera.updateMatrixWorld();
  material.onBeforeRender(null, null, camera);

  const { starts, end } = layout();
  const expected = new Map([[starts.uEye, [-1, -2, -3]]]);
  let next = 1;
  for (const [name, uniform] of Object.entries(lighting).filter(([name]) => !(name in material.uniforms))) {
    const { value } = uniform;
    const numbers = Array.from(typeof value === 'number' ? [value] : value, () => next++);
    if (typeof value === 'number') uniform.value = numbers[0];
    else if (value.fromArray) value.fromArray(numbers);
    else value.set(numbers);
    if (name !== 'uPalette') expected.set(starts[name] ?? starts[`${name}Row`], numbers);
    else for (let row = 0; row < numbers.length / 3; row++) expected.set(row * 4, numbers.slice(row * 3, row * 3 + 3));
  }

  const floats = material.uniformsGroups[0].uniforms[0].value;
  expect(floats.length).toBe(Math.ceil(end / 4) * 4);
  for (const [at, numbers] of expected) expect([...floats.subarray(at, at + numbers.length)]).toEqual(numbers);
});
