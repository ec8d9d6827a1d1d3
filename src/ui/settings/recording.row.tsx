import type { JSX } from 'preact';
import type { InterfaceHost } from '../host.ts';
import { ActionRow } from '../kit/row.tsx';
import { downloadRecording } from '../saves/files.ts';
import { text } from '../text.ts';
import type { SettingsRow } from './row.tsx';

function RecordingRows({ host }: { host: InterfaceHost | null }): JSX.Element | null {
  if (!host) return null;
  const watch = (): void => {
    host.open(null);
    host.inspect('replay');
  };
  return (
    <>
      <ActionRow
        name="recording"
        title={text('settings.recording')}
        about={text('settings.recording.about')}
        verb={text('settings.recording.save')}
        act={() => downloadRecording(host.game, host.recording())}
      />
      <ActionRow
        name="replay"
        title={text('settings.replay')}
        about={text('settings.replay.about')}
        verb={text('settings.replay.open')}
        act={watch}
      />
    </>
  );
}

export default { group: 'game', Row: RecordingRows } satisfies SettingsRow;
