import { pathOf } from '../../../content/problems.ts';
import type { JsonObject, Path } from '../document/json.ts';
import { type Thing, thingAt, thingsOf } from './things.ts';

/** Something wrong with the level, and where. */
export interface Problem {
  message: string;
  /** The field at fault. It is empty if the problem is with the whole. */
  path: Path;
  thing?: Thing;
}

const WORDING = /^(?:\S+\.json(?::\d+:\d+)?: )?(?:([a-z][\w$.[\]"-]*): )?(.*)$/s;

/** Reads a line of the checks' report: `FILE:LINE:COLUMN: FIELD: MESSAGE`, of which only the message is always there. */
export function locate(level: JsonObject, file: string, line: string): Problem {
  if (/^\S+\.json/.test(line) && !line.startsWith(file)) return { message: line, path: [] };
  const [, field = '', message = line] = line.match(WORDING) ?? [];
  const path = pathOf(field);
  const quoted = message.match(/"([^"]+)"/)?.[1];
  const named = (): Thing | undefined =>
    quoted && path.length === 0 ? thingsOf(level).find(({ value }) => value.id === quoted) : undefined;
  const thing = thingAt(level, path) ?? named();
  return {
    message: thing || !field ? message : `${field}: ${message}`,
    path: path.length > 0 ? path : (thing?.path ?? []),
    thing,
  };
}
