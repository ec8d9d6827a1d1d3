import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { radians } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { addScaled, alongYaw, dot, vec3, yawTowards } from '../../core/vector.ts';
import { type Prop, propNamed } from '../../sim/props/state.ts';
import { heroOf } from '../../sim/state.ts';
import { type PartProps, useReading } from '../hud/part.ts';

const CEREMONY_TICKS = toTicks(3.6);
/** From beside and behind her, with the sigil's flight in view. */
const SHOT = {
  turn: 0.6,
  liftMetres: 2.8,
  pitchDegrees: 4,
  distanceMetres: 8,
  fovDegrees: 45,
  screen: [0, 0] as [number, number],
};

function clearHud(mark: HTMLElement | null): () => void {
  const hud = mark?.parentElement;
  hud?.setAttribute('data-ceremony', '');
  return () => hud?.removeAttribute('data-ceremony');
}

/** Turns the camera on the altar while it gives up its sigil. The styles clear the HUD away for it. */
export function Ceremony({ host, frames }: PartProps): JSX.Element | null {
  const altar = useReading(frames, () => {
    const { state, level } = host.game;
    const prop = level.shrine && propNamed(state, level.shrine.altar);
    return prop?.phase === 'on' && state.tick - prop.phaseTick < CEREMONY_TICKS ? prop : null;
  });
  useEffect(() => {
    if (!altar) return;
    const { turn, ...shot } = SHOT;
    host.film({
      ...shot,
      subject: altar.position,
      yaw: yawTowards(heroOf(host.game.state).position, altar.position) + turn,
    });
    return () => host.film(null);
  }, [altar, host]);
  return altar && <i ref={clearHud} />;
}

/** From high over the tablet, so that the floor's plan shows. */
const SURVEY = { stillTicks: toTicks(0.4), aheadMetres: 11 };
const SURVEY_SHOT = { liftMetres: 2.2, pitchDegrees: 23, distanceMetres: 12, fovDegrees: 68 };

/** Looks over the room for as long as she stands still by a tablet. */
export function Survey({ host, frames, tablet }: PartProps & { tablet: Prop }): null {
  const isStill = useReading(frames, () => {
    const { state, stateTicks } = heroOf(host.game.state);
    return state === 'idle' && stateTicks > SURVEY.stillTicks && !host.settings.values.lessMotion;
  });
  useEffect(() => {
    if (!isStill) return;
    // The rooms lie along the line that she faces at the start, and a tablet stands to one side of it.
    const { at, yawDegrees } = host.game.level.start;
    const yaw = radians(yawDegrees);
    const ahead = alongYaw(vec3(), yaw);
    const subject = vec3(at[0], tablet.position.y, at[1]);
    addScaled(subject, ahead, dot(tablet.position, ahead) - dot(subject, ahead) + SURVEY.aheadMetres);
    host.film({ ...SURVEY_SHOT, yaw, subject });
    return () => host.film(null);
  }, [isStill, host, tablet]);
  return null;
}
