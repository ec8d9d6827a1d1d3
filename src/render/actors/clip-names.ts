import { bossClips } from '../../content/boss.ts';
import type { Species } from '../../content/species.ts';

/** The clips that the game plays by name. Each has the one that stands in for it, which comes earlier, or `null` if a model must have it. */
export type ClipNames = Record<string, string | null>;

const each = (clips: string, standIn: string | null): ClipNames =>
  Object.fromEntries(clips.split(' ').map((clip) => [clip, standIn]));

/** A fighter also needs the clips of its combo. */
export const FIGHTER_CLIPS: ClipNames = {
  ...each('idle walk jog jump hit dead attack1', null),
  ...each('ready land wake interact waiting', 'idle'),
  ...each('sprint battleRun', 'jog'),
  ...each('stepForward stepBack stepLeft stepRight', 'walk'),
  ...each('guard block parry chargeUp stunned', 'ready'),
  ...each('blinkFront blinkBack blinkLeft blinkRight', 'sprint'),
  ...each('fall', 'idle'),
  ...each('glide plunge slide climb swim', 'fall'),
  ...each('climbUp climbDown climbLeft climbRight stroke', 'walk'),
  ...each('strokeFast', 'stroke'),
  ...each('leap mantle vault', 'jump'),
  ...each('drown', 'dead'),
  ...each('charged plungeLand hammer skill1 skill2 skill3 burst', 'attack1'),
  ...each('skillWater skillFire skillGrass skillLightning skillWind', 'attack1'),
  ...each('burstWater burstFire burstGrass burstLightning burstWind', 'attack1'),
};

/** Those of a fighter's that go round on the view's clock. */
export const FIGHTER_LOOPS = ['fall', 'guard', 'chargeUp', 'plunge', 'stunned', 'glide', 'slide', 'waiting'];

export const VILLAGER_CLIPS: ClipNames = {
  ...each('idle walk', null),
  ...each('run', 'walk'),
  ...each('work talk wave gaze browse', 'idle'),
};

/** The clips that a species needs beside those of its moves. */
export function monsterClips({ temper, boss }: Species): string[] {
  const lively = temper === 'inert' ? [] : ['walk', 'run', 'stunned', 'dead'];
  return ['idle', 'hit', ...lively, ...(boss ? bossClips(boss) : [])];
}
