import { useEffect, useRef } from 'preact/hooks';
import { planOf } from '../../content/floor-plan.ts';
import { radians } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { addScaled, alongYaw, flatDistance, vec3, yawTowards } from '../../core/vector.ts';
import { propNamed } from '../../sim/props/state.ts';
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

/** Turns the camera on the altar while it gives up its sigil. */
export function Ceremony({ host, frames }: PartProps): null {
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
  return null;
}

/** From high over the doorway, so that the floor's plan shows and she is still in view. It ends early if she runs on. */
const SURVEY = { ticks: toTicks(3.5), aheadMetres: 11, leashMetres: 7 };
const SURVEY_SHOT = { liftMetres: 0.5, pitchDegrees: 32, distanceMetres: 11.5, fovDegrees: 72 };

/** Looks over each puzzle's room as she first walks into it. */
export function Survey({ host, frames }: PartProps): null {
  const seen = useRef({ level: '', tick: 0, rooms: new Set<string>(), room: '', from: vec3() }).current;
  const room = useReading(frames, () => {
    const { state, level } = host.game;
    const { position } = heroOf(state);
    const { interior } = level.landscape;
    if (seen.level !== level.name) seen.rooms.clear();
    seen.level = level.name;
    const id = (interior && planOf(interior).roomAt(position.x, position.z)?.id) ?? '';
    if (!seen.rooms.has(id) && level.shrine?.surveyed.includes(id)) {
      seen.rooms.add(id);
      Object.assign(seen, { room: id, tick: state.tick, from: { ...position } });
    }
    const isOver = state.tick - seen.tick > SURVEY.ticks || flatDistance(position, seen.from) > SURVEY.leashMetres;
    if (isOver || state.tick < seen.tick || host.settings.values.lessMotion) seen.room = '';
    return seen.room;
  });
  useEffect(() => {
    if (room === '') return;
    const yaw = radians(host.game.level.start.yawDegrees);
    host.film({ ...SURVEY_SHOT, yaw, subject: addScaled({ ...seen.from }, alongYaw(vec3(), yaw), SURVEY.aheadMetres) });
    return () => host.film(null);
  }, [room, host, seen]);
  return null;
}
