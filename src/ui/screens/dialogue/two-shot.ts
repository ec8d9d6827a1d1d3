import { useLayoutEffect, useMemo } from 'preact/hooks';
import { radians, wrapAngle } from '../../../core/maths.ts';
import { flatDistance, lerpVec, vec3, yawTowards } from '../../../core/vector.ts';
import { type Character, heroOf } from '../../../sim/state.ts';
import { personNamed } from '../../../sim/village/people.ts';
import type { InterfaceHost } from '../../host.ts';
import { clearestYaw } from '../sight.ts';

/** How far round from behind the hero the camera stands, to favour the face of whoever is speaking. */
const ASIDE = { theirs: radians(52), hers: radians(105) };
const SHOT = { pitchDegrees: 7, fovDegrees: 34, screen: [-0.2, 0.16] } as const;
/** An upright screen is narrow, and has its choices below the speakers and not beside them. */
const UPRIGHT = { fovDegrees: 44, screen: [0, 0.2] } as const;
const DISTANCE = { leastMetres: 3.6, perMetreApart: 0.7 };
/** Tried in this order, on the nearer side first. */
const SHIFTS = [0, 16, 32, -12].map(radians);
/** Of the two speakers' mean height. */
const FOCUS_SHARE = 0.72;

/** Frames the hero and the person whom she is talking to. The camera takes the side with the clearer view, and keeps to it. */
export function useTwoShot(host: InterfaceHost, person: string, speaker: string): void {
  const { state, content } = host.game;
  const hero = heroOf(state);
  const other = personNamed(state, person) ?? hero;
  const between = yawTowards(hero.position, other.position);
  const turn = useMemo(() => {
    const near = wrapAngle(host.viewYaw() - between) < 0 ? -1 : 1;
    const yaws = SHIFTS.flatMap((shift) => [near, -near].map((side) => between + side * (ASIDE.theirs + shift)));
    return clearestYaw(host.game, [hero, other], yaws, distanceFor(hero, other)) - between;
  }, [person]);
  const isHers = speaker === hero.kind && !host.settings.values.lessMotion;
  useLayoutEffect(() => {
    const { heightMetres } = content.village.villagers.get(person) ?? other.rules;
    host.film({
      ...SHOT,
      ...(innerHeight > innerWidth && UPRIGHT),
      subject: lerpVec(vec3(), hero.position, other.position, 0.5),
      liftMetres: ((hero.rules.heightMetres + heightMetres) / 2) * FOCUS_SHARE,
      yaw: between + (isHers ? Math.sign(turn) * ASIDE.hers : turn),
      distanceMetres: distanceFor(hero, other),
    });
  }, [person, isHers]);
  useLayoutEffect(() => () => host.film(null), [host]);
}

function distanceFor(hero: Character, other: Character): number {
  return DISTANCE.leastMetres + flatDistance(hero.position, other.position) * DISTANCE.perMetreApart;
}
