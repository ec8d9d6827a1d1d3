import { ContentError } from '../content/problems.ts';
import { QUALITIES, type Quality } from '../render/quality.ts';
import { text } from '../ui/text.ts';

/** What the address asks for. */
export interface Options {
  /** A throwaway game's level. `null` opens the title. */
  level: string | null;
  /** `null` leaves it to chance. */
  seed: number | null;
  /** `null` leaves it to the settings. */
  quality: Quality | null;
  debug: 'off' | 'console' | 'inspector';
  manual: boolean;
}

const MAX_SEED = 0xffff_ffff;

/** Throws a ContentError that lists the valid values of each option that is wrong. Other names are left alone. */
export function parseOptions(search: string, levels: readonly string[]): Options {
  const query = new URLSearchParams(search);
  const problems: string[] = [];

  function refuse(name: string, value: string, valid: string): null {
    problems.push(text('option.unknown', { name, value, valid }));
    return null;
  }

  function oneOf<Value extends string>(name: string, valid: readonly Value[]): Value | null {
    const value = query.get(name);
    if (value === null) return null;
    const listed = valid.map((each) => each || text('option.noValue')).join(', ');
    return valid.find((each) => each === value) ?? refuse(name, value, listed);
  }

  function seed(): number | null {
    const value = query.get('seed');
    if (value === null) return null;
    if (/^\d+$/.test(value) && Number(value) <= MAX_SEED) return Number(value);
    return refuse('seed', value, text('option.seeds', { max: MAX_SEED }));
  }

  const debug = oneOf('debug', ['', 'console']);
  const options: Options = {
    level: oneOf('level', levels),
    seed: seed(),
    quality: oneOf('quality', QUALITIES),
    debug: debug === null ? 'off' : debug || 'inspector',
    manual: oneOf('manual', ['']) !== null,
  };
  if (problems.length > 0) throw new ContentError(problems);
  return options;
}
