import { elementOfMove, slotOfMove } from '../../content/fighter.ts';
import { type Release, releaseElement } from '../../content/moves.ts';
import { clamp } from '../../core/maths.ts';
import type { Character, Monster } from '../../sim/state.ts';
import { GIANT_METRES } from '../voices.ts';
import type { Cues, EventOf, Scene } from './cue.ts';
import { BURSTS, GATHERINGS, MISSILES, PLAIN_MISSILE, SKILLS, SWITCHES, TOUCHES, ZONES } from './names.ts';

const COMBO = ['slash1', 'slash2', 'slash3'] as const;
/** A monster that is after someone else is a lesser warning. */
const OTHERS_THREAT_GAIN = 0.5;
/** Zones and bursts are pitched for this radius: a wider one is deeper and louder. */
const USUAL_METRES = 3;

function sizePitch(radiusMetres: number): number {
  return clamp((USUAL_METRES / radiusMetres) ** 0.25, 0.8, 1.25);
}

function moveStarted({ actor: id, move }: EventOf<'moveStarted'>, scene: Scene): void {
  const actor = scene.actor(id);
  if (actor?.type === 'monster') {
    const gain = scene.isPlayed(actor.targetId) ? 1 : OTHERS_THREAT_GAIN;
    const element = releaseElement(move, actor);
    scene.utter(id, 'windUp', gain);
    if (element) scene.on(id, GATHERINGS[element], gain * 0.7);
  } else if (move.projectile?.look === 'arrow') scene.on(id, 'bowDraw');
}

function characterStrikes({ id, rules, comboStep, enchant }: Character, release: Release, scene: Scene): void {
  if (release === rules.plunge.move) scene.on(id, 'slam');
  else if (release === rules.charged.move) scene.on(id, 'spin');
  else scene.on(id, comboStep === rules.combo.length ? 'slash4' : COMBO[Math.max(comboStep - 1, 0) % COMBO.length]);
  if (enchant) scene.on(id, TOUCHES[enchant], 0.45);
}

function monsterStrikes(monster: Monster, { release, element }: EventOf<'released'>, scene: Scene): void {
  const { id, rules, action } = monster;
  const isGiant = rules.heightMetres >= GIANT_METRES;
  const { family, pitch } = scene.voiceOf(monster);
  if (action.move?.leap) scene.on(id, isGiant ? 'rockfall' : family === 'jelly' ? 'splat' : 'land', 1.3, pitch);
  else if (!release.strike) return;
  else if (isGiant && element) scene.on(id, SKILLS[element], 1, 0.8);
  else scene.on(id, isGiant ? 'heave' : 'throw', 1, pitch);
  if (element) scene.on(id, TOUCHES[element]);
}

function released(event: EventOf<'released'>, scene: Scene): void {
  const { actor: id, release, element } = event;
  const { projectile, zone, strike } = release;
  const actor = scene.actor(id);
  if (!actor) return;
  if (actor.type === 'character') {
    const { move } = actor.action;
    const cast = move === release ? elementOfMove(actor.rules, move) : null;
    const isBurst = cast && slotOfMove(actor.rules, move) < 0;
    if (cast) scene.on(id, (isBurst ? BURSTS : SKILLS)[cast], isBurst || strike || projectile?.hugsGround ? 1 : 0.6);
    else if (strike) characterStrikes(actor, release, scene);
  } else {
    monsterStrikes(actor, event, scene);
    if (zone?.blow && zone.delayTicks > 0)
      scene.speaker.play('omen', zone.at === 'target' ? actor.action.aim : actor.position);
  }
  if (!projectile) return;
  scene.on(id, (MISSILES[projectile.look] ?? PLAIN_MISSILE).loosed);
  if (element) scene.on(id, TOUCHES[element], 0.5);
}

export const MOVE_CUES = {
  moveStarted,
  moveActive: ({ actor, move }, scene) => {
    if (move.leap) scene.on(actor, 'leap', 0.8);
  },
  released,
  zoneStruck: ({ look, element, position, radiusMetres, team }, { speaker }) => {
    const gain = clamp(Math.sqrt(radiusMetres / USUAL_METRES), 0.7, 1) * (team === 'party' ? 0.7 : 1);
    speaker.play(ZONES[look] ?? 'blast', position, gain, look === 'healing' ? 1 : sizePitch(radiusMetres));
    if (element) speaker.play(TOUCHES[element], position);
  },
  projectileEnded: ({ look, element, position, burstMetres }, { speaker }) => {
    const { ended } = MISSILES[look] ?? PLAIN_MISSILE;
    if (ended) speaker.play(ended, position, 1, burstMetres > 0 ? sizePitch(burstMetres) : 1);
    if (element && burstMetres > 0) speaker.play(TOUCHES[element], position);
  },
  skill: ({ actor, element }, scene) => scene.on(actor, GATHERINGS[element]),
  burst: 'burstRise',
  elementSwitched: ({ actor, element }, scene) => scene.on(actor, SWITCHES[element]),
} satisfies Cues;
