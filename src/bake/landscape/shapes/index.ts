import { hoopMould, ringMould, spandrelMould } from './arches.ts';
import type { Mould } from './mesh-builder.ts';
import { mountainMould } from './mountains.ts';
import { ballMould, roundMould, sailsMould, slabMould, stickMould, trimMould } from './pieces.ts';
import { bushMould, crownMould, pineMould, pineTrunkMould, trunkMould } from './plants.ts';
import { boulderMould, coreMould, cragMould, shardMould } from './rocks.ts';
import { blockMould, drumMould, towerMould, wedgeMould } from './stonework.ts';
import { boleMould, fernMould, snagMould, toadstoolMould } from './wildwood.ts';

const moulds = {
  crag: cragMould,
  core: coreMould,
  boulder: boulderMould,
  block: blockMould,
  wedge: wedgeMould,
  drum: drumMould,
  tower: towerMould,
  slab: slabMould,
  stick: stickMould,
  trim: trimMould,
  round: roundMould,
  ball: ballMould,
  sails: sailsMould,
  spandrel: spandrelMould,
  hoop: hoopMould,
  ring: ringMould,
  trunk: trunkMould,
  crown: crownMould,
  bush: bushMould,
  pineTrunk: pineTrunkMould,
  pine: pineMould,
  bole: boleMould,
  snag: snagMould,
  fern: fernMould,
  toadstool: toadstoolMould,
  shard: shardMould,
  mountainA: mountainMould,
  mountainB: mountainMould,
};

export type ShapeName = keyof typeof moulds;

/** All scenery is these few shapes, turned, stretched and tinted. Each level of detail of each is one draw call. */
export const MOULDS: Record<ShapeName, (name: string) => Mould> = moulds;
