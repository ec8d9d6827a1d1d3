import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { noSuch, unknown } from '../../src/content/unknown.ts';
import { PIECES, type Piece } from '../../src/render/actors/model-format.ts';
import { modelNames, modelSource } from '../bake/model-files.ts';
import { launchChromium } from '../chromium.ts';
import { runCommand } from '../command.ts';
import type { drawSheet } from './page.ts';
import type { SheetRequest } from './sheet.ts';

const USAGE = `Usage: npm run sheet -- MODEL [turn | face | details | CLIP]... [options]
  --size 256     pixels a picture
  --frames 8     pictures a clip
  --yaw 60,180   a row of each clip from each of these sides: 0 is the front
  --pitch 10     degrees above the horizon, for clips
  --stowed       with what it holds put away
  --show fire,elite   with these pieces, and in the element's tint
  --out FILE     .cache/sheets/MODEL.png by default`;

function numberWithin(option: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (value >= min && value <= max) return value;
  throw new Error(`--${option} must be a number from ${min} to ${max}, not "${text}".`);
}

function pieceNamed(name: string): Piece {
  const piece = PIECES.find((known) => known === name);
  if (piece) return piece;
  throw new Error(`--show: ${noSuch('piece', name, PIECES)}`);
}

function readArguments(): { model: string; out: string; request: SheetRequest } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      size: { type: 'string', default: '256' },
      frames: { type: 'string', default: '8' },
      yaw: { type: 'string', default: '60' },
      pitch: { type: 'string', default: '10' },
      stowed: { type: 'boolean', default: false },
      show: { type: 'string' },
      out: { type: 'string' },
    },
  });
  const [model, ...subjects] = positionals;
  if (!model) throw new Error(USAGE);
  const request = {
    subjects: subjects.length > 0 ? subjects : ['turn', 'face'],
    cellPixels: Math.round(numberWithin('size', values.size, 32, 1024)),
    frames: Math.round(numberWithin('frames', values.frames, 1, 32)),
    yawDegrees: values.yaw.split(',').map((yaw) => numberWithin('yaw', yaw, -360, 360)),
    pitchDegrees: numberWithin('pitch', values.pitch, -89, 89),
    stowed: values.stowed,
    pieces: values.show?.split(',').map(pieceNamed),
  };
  return { model, out: values.out ?? `.cache/sheets/${model}.png`, request };
}

async function bundlePage(): Promise<string> {
  const entry = fileURLToPath(new URL('page.ts', import.meta.url));
  const bundles = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib: { entry, name: 'preview', formats: ['iife'] } },
  });
  return (bundles as Rolldown.RolldownOutput[])[0].output[0].code;
}

async function drawInBrowser(glb: Uint8Array, request: SheetRequest): ReturnType<typeof drawSheet> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.addScriptTag({ content: await bundlePage() });
    return await page.evaluate(
      `preview.drawSheet("${Buffer.from(glb).toString('base64')}", ${JSON.stringify(request)})`,
    );
  } finally {
    await browser.close();
  }
}

async function bakeNamed(model: string): Promise<Uint8Array> {
  const fault = unknown('model', model, modelNames());
  if (fault) throw new Error(fault);
  const { file, bake } = modelSource(model);
  return bake().catch((cause: Error) => {
    throw cause.message.startsWith(file) ? cause : new Error(`${file}: ${cause.message}`);
  });
}

await runCommand(async () => {
  const { model, out, request } = readArguments();
  const glb = await bakeNamed(model);
  const { png, summary } = await drawInBrowser(glb, request);
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, Buffer.from(png.split(',')[1], 'base64'));
  const kilobytes = Math.round(gzipSync(glb).length / 1000);
  console.log(
    `${out}: ${summary.triangles.join(' / ')} triangles, ${summary.clips.length} clips, ${kilobytes} kB gzip`,
  );
});
