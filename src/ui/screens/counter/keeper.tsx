import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Station } from '../../../content/trades/index.ts';
import { radians } from '../../../core/maths.ts';
import { yawTowards } from '../../../core/vector.ts';
import { heroOf } from '../../../sim/state.ts';
import { personNamed } from '../../../sim/village/people.ts';
import type { InterfaceHost } from '../../host.ts';
import { text, textOr } from '../../text.ts';

const SHOT = {
  liftMetres: 1.2,
  pitchDegrees: 5,
  distanceMetres: 4.6,
  fovDegrees: 34,
  screen: [-0.72, -0.05],
} as const;
/** From the line between the two. It puts the hero to the right, behind the wares, and shows the keeper's face. */
const SHOT_TURN = radians(116);

/** On a screen with room to spare, the station's keeper shows beside the wares, with a word. */
export function Keeper({ host, station }: { host: InterfaceHost; station: Station }): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const kind = host.game.content.trades.keepers[station];
  useLayoutEffect(() => {
    const keeper = personNamed(host.game.state, kind);
    if (!keeper || !root.current?.offsetParent) return undefined;
    host.film({
      ...SHOT,
      subject: keeper.position,
      yaw: yawTowards(keeper.position, heroOf(host.game.state).position) + SHOT_TURN,
    });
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
