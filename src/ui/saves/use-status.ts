import { useEffect, useState } from 'preact/hooks';
import type { SaveStatus } from '../../save/saver.ts';
import type { SavesHost } from './host.ts';

export function useStatus(saves: SavesHost): SaveStatus | null {
  const [status, setStatus] = useState(saves.status);
  useEffect(() => {
    setStatus(saves.status);
    return saves.events.on('changed', () => setStatus(saves.status));
  }, [saves]);
  return status;
}
