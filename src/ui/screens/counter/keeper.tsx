import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Station } from '../../../content/trades/index.ts';
import { personNamed } from '../../../sim/village/people.ts';
import type { InterfaceHost } from '../../host.ts';
import { text, textOr } from '../../text.ts';

/** From a little to one side of where the keeper looks, which is past the hero's shoulder. */
const SHOT = {
  liftMetres: 1.05,
  pitchDegrees: 5,
  distanceMetres: 4.2,
  fovDegrees: 34,
  screen: [-0.72, -0.05],
} as const;
const SHOT_TURN = Math.PI - 0.35;

/** On a screen with room to spare, the station's keeper shows beside the wares, with a word. */
export function Keeper({ host, station }: { host: InterfaceHost; station: Station }): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const kind = host.game.content.trades.keepers[station];
  useLayoutEffect(() => {
    const keeper = personNamed(host.game.state, kind);
    if (!keeper || !root.current?.offsetParent) return undefined;
    host.film({ ...SHOT, subject: keeper.position, yaw: keeper.yaw + SHOT_TURN });
    // The hammer game has taken the camera by then.
    return () => host.game.state.activity ?? host.film(null);
  }, [kind]);
  return (
    <aside class="counter-keeper" ref={root}>
      <strong>{textOr(`villager.${kind}`, '')}</strong>
      <p>{text(`${station}.greeting`)}</p>
    </aside>
  );
}
