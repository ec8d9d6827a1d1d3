import { parseFile } from '../../src/content/parse.ts';
import { readSave, writeSave } from '../../src/save/file.ts';
import { recordingSchema } from '../../src/sim/recording.ts';
import { replay } from '../../src/sim/replay.ts';
import { startGame } from './game.ts';

/** Through the text of a save, as closing the tab and coming back does. */
export function reload(game) {
  game.restore(readSave(writeSave(game.saved)));
}

export function readRecording(text) {
  return parseFile(Buffer.from(text), 'recording.json', recordingSchema);
}

/** A new game that has played the text of a recording to its end. */
export async function replayed(text) {
  const recording = readRecording(text);
  const game = await startGame(recording);
  replay(game, recording);
  return game;
}
