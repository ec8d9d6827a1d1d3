import { useLayoutEffect, useMemo } from 'preact/hooks';
import { radians, wrapAngle } from '../../../core/maths.ts';
import { addScaled, alongYaw, flatDistance, lerpVec, vec3, yawTowards } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { type Character, heroOf } from '../../../sim/state.ts';
import { personNamed } from '../../../sim/village/people.ts';
import type { InterfaceHost } from '../../host.ts';

/** How far round from behind the hero the camera stands, to favour the face of whoever is speaking. */
const ASIDE = { theirs: radians(52), hers: radians(105) };
const SHOT = { pitchDegrees: 7, fovDegrees: 34, screen: [-0.2, 0.16] } as const;
/** An upright screen is narrow, and has its choices below the speakers and not beside them. */
const UPRIGHT = { fovDegrees: 44, screen: [0, 0.2] } as const;
const DISTANCE = { leastMetres: 3.6, perMetreApart: 0.7 };
/** A line of sight is felt with a ball this wide, at this height. */
const SIGHT = { radiusMetres: 0.25, liftMetres: 1.4 };
/** Of the two speakers' mean height. */
const FOCUS_SHARE = 0.72;

/** Frames the hero and the person whom she is talking to. The camera takes the side with the clearer view, and keeps to it. */
export function useTwoShot(host: InterfaceHost, person: string, speaker: string): void {
  const { state, content } = host.game;
  const hero = heroOf(state);
  const other = personNamed(state, person) ?? hero;
  const between = yawTowards(hero.position, other.position);
  const side = useMemo(() => {
    const near = wrapAngle(host.viewYaw() - between) < 0 ? -1 : 1;
    const clearness = (each: number): number => clearShare(host.game, hero, other, between + each * ASIDE.theirs);
    return clearness(-near) > clearness(near) ? -near : near;
  }, [person]);
  const isHers = speaker === hero.kind && !host.settings.values.lessMotion;
  useLayoutEffect(() => {
    const { heightMetres } = content.village.villagers.get(person) ?? other.rules;
    host.film({
      ...SHOT,
      ...(innerHeight > innerWidth && UPRIGHT),
      subject: lerpVec(vec3(), hero.position, other.position, 0.5),
      liftMetres: ((hero.rules.heightMetres + heightMetres) / 2) * FOCUS_SHARE,
      yaw: between + side * (isHers ? ASIDE.hers : ASIDE.theirs),
      distanceMetres: distanceFor(hero, other),
    });
  }, [person, isHers]);
  useLayoutEffect(() => () => host.film(null), [host]);
}

function distanceFor(hero: Character, other: Character): number {
  return DISTANCE.leastMetres + flatDistance(hero.position, other.position) * DISTANCE.perMetreApart;
}

/** How much of the way from the worse-hidden of the two to a camera that faces `yaw` is free. */
function clearShare({ terrain }: GameView, hero: Character, other: Character, yaw: number): number {
  const heads = [hero, other].map(({ position: { x, y, z } }) => vec3(x, y + SIGHT.liftMetres, z));
  const camera = addScaled(lerpVec(vec3(), heads[0], heads[1], 0.5), alongYaw(vec3(), yaw), -distanceFor(hero, other));
  return Math.min(...heads.map((head) => terrain.sweep(head, camera, SIGHT.radiusMetres)));
}
