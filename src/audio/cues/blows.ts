import type { Cues, EventOf, Scene } from './cue.ts';
import { BLASTS, REACTIONS, TOUCHES } from './names.ts';

/** A reaction's or a zone's pulse has no weight behind it. */
const PULSE_GAIN = 0.5;
/** Each blow of a combo is this much higher than the last. */
const COMBO_RISE = 0.04;
const SHIELD_CHANGES = {
  burning: 'kindle',
  gone: 'splinter',
  lowered: 'poiseBreak',
  raised: 'guard',
  none: null,
} as const;

function damaged(event: EventOf<'damaged'>, scene: Scene): void {
  const { element, position, reaction } = event;
  const { speaker } = scene;
  const target = scene.actor(event.target);
  const source = scene.actor(event.source);
  const gain = Math.min(scene.gainOf(source), scene.gainOf(target));
  if (element) speaker.play(TOUCHES[element], position, reaction ? gain * PULSE_GAIN : gain);
  if (scene.isPlayed(event.target)) speaker.play('hurt', null, reaction ? PULSE_GAIN : 1);
  if (reaction || scene.isPlayed(event.target)) return;

  const rise = 1 + (source?.type === 'character' ? source.comboStep * COMBO_RISE : 0);
  speaker.play(target?.type === 'monster' ? scene.voiceOf(target).hit : 'hit', position, gain, rise);
  if (event.stopsCamera) speaker.play('heavy', position, gain);
  if (event.weakPoint) speaker.play('weakPoint', position, gain);
  else if (event.critical) speaker.play('critical', position, gain);
}

export const BLOW_CUES = {
  damaged,
  staggered: ({ target, stunTicks }, scene) => {
    const actor = scene.actor(target);
    if (actor?.type === 'monster' && actor.rules.temper === 'inert') return;
    scene.utter(target, 'hurt');
    if (stunTicks > 0) scene.on(target, 'stun');
  },
  died: ({ target }, scene) => {
    if (scene.actor(target)?.type === 'character') scene.on(target, 'fall');
    else scene.utter(target, 'death');
  },
  blocked: ({ target, position }, scene) =>
    scene.speaker.play(scene.actor(target)?.type === 'character' ? 'block' : 'blockWood', position),
  parried: 'parry',
  absorbed: ({ by, position }, { speaker }) => speaker.play(by === 'barrier' ? 'barrierHit' : 'immune', position),
  poiseBroken: 'poiseBreak',
  exposed: 'exposed',
  enraged: 'rage',
  shieldChanged: ({ target, shield }, scene) => {
    const name = SHIELD_CHANGES[shield];
    if (name) scene.on(target, name);
  },
  barrierRaised: 'barrierUp',
  barrierCracked: 'barrierCrack',
  barrierBroken: 'barrierBreak',
  barrierFaded: 'barrierFade',
  healed: 'heal',
  buffed: 'buff',
  reaction: ({ name, position }, { speaker }) => speaker.play(REACTIONS[name], position),
  blast: ({ reaction, position }, { speaker }) => {
    const name = BLASTS[reaction];
    if (name) speaker.play(name, position);
  },
  arced: ({ to }, { speaker }) => speaker.play('arc', to),
  chained: ({ to, element }, { speaker }) =>
    speaker.play(element && element !== 'lightning' ? TOUCHES[element] : 'arc', to),
  noticed: ({ actor }, scene) => scene.utter(actor, 'notice'),
  spawned: 'spawn',

  bossEntered: ({ actor }, scene) => scene.utter(actor, 'notice'),
  bossRoared: ({ actor }, scene) => scene.utter(actor, 'roar'),
  bossWarded: ({ actor, element }, scene) => scene.on(actor, TOUCHES[element], 2, 0.8),
  bossStaggered: ({ actor }, scene) => {
    scene.on(actor, 'toppled');
    scene.utter(actor, 'hurt');
  },
  bossTookOff: 'heave',
  bossGrounded: ({ actor }, scene) => scene.utter(actor, 'hurt'),
  bossLanded: 'rockfall',
  bossReset: 'barrierFade',
  bossDefeated: (_, { speaker }) => speaker.sting('triumph'),
  // The music follows the phase.
  bossPhaseChanged: null,

  hitWhileInvulnerable: null,
  vulnerableAgain: null,
  statChanged: null,
  // A fighter's is heard as `teleported`.
  respawned: null,
} satisfies Cues;
