import { z } from 'zod';
import { name } from '../content/fields.ts';
import { parseFile } from '../content/parse.ts';
import { problemsOf } from '../content/problems.ts';
import type { SavedGame } from '../sim/game.ts';
import { progressSchema } from '../sim/progress.ts';
import { checksumOf } from './checksum.ts';
import { SaveError } from './error.ts';

export const SAVE_VERSION = 1;
export const MAX_SAVE_BYTES = 2 * 1024 * 1024;
const FORMAT = 'fivefold-save';
/** What a problem's line and column are given after. */
const FILE_NAME = 'save';

/** What every version has. */
const envelopeSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int().min(1) });
const gameSchema = z.object({ level: name, seed: z.int(), progress: progressSchema });

/** Refuses a file by its size alone, so that it need not be read. */
export function checkSaveSize(bytes: number): void {
  if (bytes > MAX_SAVE_BYTES) throw new SaveError('oversized');
}

/** The text of a save file. It throws rather than write one that could not be read. */
export function writeSave(game: SavedGame): string {
  const checked = gameSchema.safeParse(game);
  if (!checked.success) throw new SaveError('invalid', z.prettifyError(checked.error));
  const save = { format: FORMAT, version: SAVE_VERSION, ...game };
  const text = JSON.stringify({ ...save, checksum: checksumOf(save) >>> 0 });
  checkSaveSize(new TextEncoder().encode(text).length);
  return text;
}

/** Throws a SaveError that says what is wrong. */
export function readSave(text: string): SavedGame {
  checkSaveSize(text.length);
  const bytes = new TextEncoder().encode(text);
  checkSaveSize(bytes.length);
  const data = parseAs('damaged', bytes, z.unknown());
  const envelope = envelopeSchema.safeParse(data);
  if (!envelope.success) throw new SaveError('foreign');
  const { version, checksum } = envelope.data;
  if (version > SAVE_VERSION) throw new SaveError('newer', `version ${version}`);
  const isIntact = checksum === checksumOf(data, ['checksum']) >>> 0;
  const game = parseAs(isIntact ? 'invalid' : 'edited', bytes, gameSchema);
  if (!isIntact) throw new SaveError('edited');
  return game;
}

export function tryReadSave(text: string): SavedGame | SaveError {
  try {
    return readSave(text);
  } catch (error) {
    return SaveError.of(error);
  }
}

function parseAs<Schema extends z.ZodType>(
  fault: SaveError['fault'],
  bytes: Uint8Array,
  schema: Schema,
): z.output<Schema> {
  try {
    return parseFile(bytes, FILE_NAME, schema);
  } catch (error) {
    throw new SaveError(fault, problemsOf(error)[0]);
  }
}
