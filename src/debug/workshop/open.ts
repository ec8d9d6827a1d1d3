import served from 'virtual:edition';
import { Downloads } from '../../app/downloads.ts';
import { pageDesk } from './desk.ts';
import { Notice } from './notice.ts';
import { WorkerOven } from './oven.ts';
import { type RenewalParts, renew } from './renewal.ts';
import { Workshop } from './workshop.ts';

/** The workshop of the game on this page. */
export function openWorkshop(parts: RenewalParts): Workshop {
  const hasStoppedSaving = (): boolean => parts.saver?.isStopped ?? false;
  return new Workshop({
    served,
    oven: new WorkerOven(),
    desk: pageDesk(),
    read: new Downloads({}).read,
    async renew(manifest, level) {
      const hadStopped = hasStoppedSaving();
      try {
        await renew(parts, manifest, level);
      } finally {
        if (hasStoppedSaving() && !hadStopped)
          new Notice().show('note', 'Your journey is saved as it was', [
            'Nothing more is saved until the page is reloaded.',
          ]);
      }
    },
  });
}
