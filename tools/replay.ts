import { resolve } from 'node:path';
import { MAX_RECORDING_BYTES } from '../src/sim/recording.ts';
import { readRecording, replay } from '../src/sim/replay.ts';
import { bake } from './bake/bake.ts';
import { readSource } from './bake/sources.ts';
import { runCommand, soundManifest } from './command.ts';
import { createHeadlessGame } from './headless.ts';

async function replayFile(file: string): Promise<string> {
  const bytes = readSource(resolve(process.env.INIT_CWD ?? '.', file), file, MAX_RECORDING_BYTES);
  const manifest = soundManifest(await bake({ models: false }));
  const recording = readRecording(bytes, file, manifest.buildId);
  const game = await createHeadlessGame(manifest, recording, file);
  replay(game, recording);
  return game.hash();
}

await runCommand(async () => {
  const files = process.argv.slice(2);
  if (files.length !== 1) throw new Error('Name one recording: npm run replay -- FILE');
  console.log(await replayFile(files[0]));
});
