import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { InterfaceProps } from '../hud/hud.tsx';
import { MenuButton } from '../hud/menu-button.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { text } from '../text.ts';
import type { ScreenProps } from './screen.ts';
import type { Stack } from './stack.ts';

/** Whatever lies over the HUD: an activity's overlay, a sign, the open screen, and a remark. */
export function Screens({ readings, device, stack, picture, frames }: InterfaceProps): JSX.Element {
  const { host, back, say, memory, cameBackFrom } = stack;
  const open = stack.screen.value;
  const activity = stack.activity.value;
  const isReading = !open && readings.reading.value !== null;
  const props = {
    host,
    device: device.value,
    revision: stack.revision.value,
    frames,
    picture,
    memory,
    cameBackFrom,
    back,
    say,
  };
  return (
    <>
      {activity && (
        <div class="activity" key={activity} inert={open !== null} data-activity={activity}>
          <Named name={activity} stack={stack} props={props} leave={() => host.open('menu')} />
        </div>
      )}
      {isReading && <Named name="sign" stack={stack} props={props} leave={() => host.stopReading()} />}
      {open && <Named key={open} name={open} stack={stack} props={props} leave={() => host.open(null)} />}
      {(!open || open === 'map') && <MenuButton open={open !== null} toggle={open ? back : () => host.open('menu')} />}
      {stack.remark.value && (
        <p class="remark" role="alert">
          {stack.remark.value}
        </p>
      )}
    </>
  );
}

interface NamedProps {
  name: string;
  stack: Stack;
  props: ScreenProps;
  leave(): void;
}

function Named({ name, stack, props, leave }: NamedProps): JSX.Element {
  const arrival = stack.arrival.value;
  useLayoutEffect(() => void stack.fetch(), [stack]);
  const Screen = arrival.state === 'here' ? arrival.registry.screenNamed(name) : undefined;
  if (Screen) return <Screen {...props} />;
  if (arrival.state === 'awaited') return <p class="remark awaited">{text('screens.awaited')}</p>;
  const actions = (
    <>
      <Button onClick={leave}>{text('sign.close')}</Button>
      <Button look="primary" autofocus onClick={() => void stack.fetch()}>
        {text('screens.retry')}
      </Button>
    </>
  );
  return (
    <Dialog title={text('screens.failed')} close={leave} actions={actions}>
      {text('screens.failed.about')}
    </Dialog>
  );
}
