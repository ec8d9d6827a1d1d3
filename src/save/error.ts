import { problemsOf } from '../content/problems.ts';
import { text } from '../ui/text.ts';

/** What can be wrong with a save file, and then with the store. Each has a `save.fault.` string. */
type SaveFault = 'damaged' | 'foreign' | 'newer' | 'edited' | 'invalid' | 'oversized' | 'full' | 'blocked' | 'taken';

/** Its message is fit for a player. */
export class SaveError extends Error {
  override name = 'SaveError';

  constructor(
    readonly fault: SaveFault,
    detail = '',
  ) {
    super(text(`save.fault.${fault}`) + (detail && ` (${detail})`));
  }

  /** What an error of the browser's store means for a save. */
  static of(error: unknown): SaveError {
    if (error instanceof SaveError) return error;
    const name = error instanceof Error ? error.name : '';
    if (name === 'QuotaExceededError') return new SaveError('full');
    return name === 'ConstraintError' ? new SaveError('taken') : new SaveError('blocked', problemsOf(error)[0]);
  }
}
