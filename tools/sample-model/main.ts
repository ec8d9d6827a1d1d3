import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { name } from '../../src/content/fields.ts';
import { runCommand } from '../command.ts';
import { ROOT } from '../paths.ts';
import { sampleFigure } from './figure.ts';

await runCommand(async () => {
  const [model, height, ...clips] = process.argv.slice(2);
  if (!name.safeParse(model).success || !(Number(height) > 0))
    throw new Error('Usage: npx tsx tools/sample-model/main.ts MODEL METRES CLIP...');
  const file = `assets/models/${model}/model.glb`;
  mkdirSync(dirname(join(ROOT, file)), { recursive: true });
  // Never over an artist's work.
  writeFileSync(join(ROOT, file), await new NodeIO().writeBinary(await sampleFigure(clips, Number(height))), {
    flag: 'wx',
  });
  console.log(`Wrote ${file}.`);
});
