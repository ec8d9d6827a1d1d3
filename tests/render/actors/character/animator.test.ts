import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { BALL } from '../../../../assets/models/person/skeleton.ts';
import { ACTIVE_PHASE } from '../../../../src/content/moves.ts';
import { Animator } from '../../../../src/render/actors/character/animator.ts';
import { Cloth } from '../../../../src/render/actors/character/cloth.ts';
import { Footing } from '../../../../src/render/actors/character/footing.ts';
import { metresAt, traceSweep } from '../../../../src/render/actors/character/sweep.ts';
import { jointIndex } from '../../../../src/render/actors/model.ts';
import { Rig } from '../../../../src/render/actors/rig.ts';
import { modelNamed } from '../../../support/models.ts';

const model = await modelNamed('hero');
const FRAME = 1 / 120;
const where = (rig, name) => rig.headOf(jointIndex(model, name), new Vector3());

/** The real rig, carried over level ground and facing +z. */
function walker(travel = {}) {
  const animator = new Animator(model);
  const rig = new Rig(model);
  const animation = { clip: 'locomotion', phase: 0, previousPhase: 0, serial: 0 };
  const cue = { animation, alpha: 1, frozen: false, forward: 0, left: 0, armed: false, strafing: false, ...travel };
  const place = new Vector3();
  const advance = (seconds = FRAME) => {
    animator.update(cue, seconds, rig.pose);
    rig.placement.setPosition(place.add(new Vector3(cue.left, 0, cue.forward).multiplyScalar(seconds)));
    return rig.update();
  };
  advance(2);
  return { animator, rig, cue, advance };
}

describe('feet', () => {
  const stepping = { armed: true, strafing: true };

  test.each([
    ['a creep', { forward: 0.8 }],
    ['a walk', { forward: 1.7 }],
    ['between a walk and a jog', { forward: 3.3 }],
    ['a jog', { forward: 5 }],
    ['between a jog and a sprint', { forward: 6.5 }],
    ['a sprint', { forward: 8 }],
    ['a hastened sprint', { forward: 10 }],
    ['a run in battle', { forward: 6, armed: true }],
    ['steps forward', { ...stepping, forward: 3.2 }],
    ['steps back', { ...stepping, forward: -3.2 }],
    ['steps left', { ...stepping, left: 3.2 }],
    ['steps right', { ...stepping, left: -3.2 }],
    ['steps forward and left', { ...stepping, forward: 2.26, left: 2.26 }],
    ['slow steps back and right', { ...stepping, forward: -1.4, left: -1 }],
  ])('hold the ground in %s', (_name, travel) => {
    const { animator, advance, cue } = walker(travel);
    for (const [toe, footfallPhase] of [
      ['toeL', 0],
      ['toeR', 0.5],
    ]) {
      const planted = [];
      // A foot is down for at least this much of every gait's cycle.
      const isDown = () => (animator.locomotion.phase - footfallPhase + 1.08) % 1 < 0.16;
      while (isDown()) advance();
      while (!isDown()) advance();
      for (let rig = advance(0); isDown(); rig = advance()) planted.push(where(rig, toe));
      const slid = planted.at(-1).clone().sub(planted[0]).setY(0).length();
      const travelled = Math.hypot(cue.forward, cue.left) * FRAME * (planted.length - 1);
      expect(slid).toBeLessThan(0.01 + travelled * 0.1);
      for (const { y } of planted) expect(Math.abs(y - BALL[1])).toBeLessThan(0.035);
    }
  });

  test('stand on a slope', () => {
    const normal = new Vector3(0.3, 1, 0.35).normalize();
    const { rig } = walker({ armed: true });
    new Footing(rig).apply(normal);
    for (const toe of ['toeL', 'toeR']) expect(Math.abs(where(rig, toe).dot(normal) - BALL[1])).toBeLessThan(0.025);
  });
});

describe('blending', () => {
  const handFromHips = (rig) => where(rig, 'handR').sub(where(rig, 'hips'));

  test('idle gives way to a run by degrees, and the weights add up to 1', () => {
    const { animator, cue, advance } = walker();
    const { gaits } = animator.locomotion;
    expect(gaits.idle.weight).toBe(1);
    cue.forward = 5;
    advance();
    expect(gaits.idle.weight).toBeGreaterThan(0.5);
    expect(gaits.walk.weight).toBeGreaterThan(0.1);
    expect(Object.values(gaits).reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1);
    advance(1);
    expect(gaits.jog.weight).toBeCloseTo(1);
  });

  test('a run fades into an attack within a tenth of a second, and back without a jump', () => {
    const { rig, cue, advance } = walker({ forward: 6, armed: true });
    const running = handFromHips(rig);
    const striking = handFromHips(new Rig(model).play('attack1', 0.6));
    Object.assign(cue.animation, { clip: 'attack1', serial: 1, phase: 0.6 });
    const begun = handFromHips(advance());
    expect(begun.distanceTo(running)).toBeGreaterThan(0.02);
    expect(begun.distanceTo(running)).toBeLessThan(begun.distanceTo(striking));
    expect(handFromHips(advance(0.1)).distanceTo(striking)).toBeLessThan(1e-4);
    Object.assign(cue.animation, { clip: 'locomotion', serial: 2, phase: 0 });
    expect(handFromHips(advance()).distanceTo(striking)).toBeLessThan(0.15);
  });

  test('hit-stop holds the pose', () => {
    const { rig, cue, advance } = walker({ forward: 5 });
    const before = rig.pose.slice();
    cue.frozen = true;
    expect(advance(0.1).pose).toEqual(before);
  });

  test('she draws at once, and puts her gear away with a gesture', () => {
    const { animator, cue, advance } = walker();
    expect(animator.stowed).toBe(1);
    cue.armed = true;
    advance(0.05);
    expect(animator.stowed).toBe(0);
    cue.armed = false;
    advance(0.1);
    expect(animator.stowed).toBe(0);
    expect(where(advance(0.2), 'handR').y).toBeGreaterThan(1.3);
    advance(1);
    expect(animator.stowed).toBe(1);
  });
});

describe('cuts', () => {
  const cuts = [...model.clips.values()].filter(({ trail }) => trail);
  const sword = jointIndex(model, 'sword');

  const [bursts, strikes] = [true, false].map((isBurst) =>
    cuts.filter(({ name }) => name.startsWith('burst') === isBurst),
  );

  test.each(bursts.map((clip) => [clip.name, clip]))('%s sweeps a long arc', (_, clip) => {
    expect(metresAt(traceSweep(new Rig(model), sword, clip, clip.trail), 1)).toBeGreaterThan(2.5);
  });

  test.each(strikes.map((clip) => [clip.name, clip]))(
    '%s sweeps a long arc through its active frames',
    (_name, clip) => {
      const sweep = traceSweep(new Rig(model), sword, clip, clip.trail);
      expect(metresAt(sweep, 0.35)).toBeGreaterThan(1);
      expect(metresAt(sweep, 0.55) - metresAt(sweep, 0.35)).toBeGreaterThan(1.5);
      for (const { array } of Object.values(sweep.geometry.attributes)) expect(array.every(Number.isFinite)).toBe(true);
    },
  );

  test.each(['attack1', 'attack2', 'attack3', 'attack4'])(
    '%s has the point well ahead of her as the blow lands',
    (clip) => {
      expect(new Rig(model).play(clip, ACTIVE_PHASE.from).tipOf(sword, new Vector3()).z).toBeGreaterThan(1.3);
    },
  );
});

describe('the scarf', () => {
  const tipAfter = (frames, seconds, velocity) => {
    const rig = new Rig(model);
    const cloth = new Cloth(rig);
    for (let frame = 1; frame <= frames; frame++) {
      rig.placement.setPosition(velocity.clone().multiplyScalar(frame * seconds));
      rig.play('idle', 0);
      cloth.update(frame * seconds, seconds, velocity);
    }
    return rig.tipOf(jointIndex(model, 'scarfLong6'), new Vector3()).sub(where(rig, 'neck'));
  };

  test.each([
    [1, 2],
    [20, 0.1],
    [120, 1 / 60],
    [480, 1 / 240],
  ])('hangs at rest and streams at a run, over %i frames', (frames, seconds) => {
    expect(tipAfter(frames, seconds, new Vector3()).y).toBeLessThan(-0.4);
    expect(tipAfter(frames, seconds, new Vector3(0, 0, 8)).z).toBeLessThan(-0.85);
  });
});
