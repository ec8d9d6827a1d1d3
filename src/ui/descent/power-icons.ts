import undertow from 'game-icon:big-wave';
import boilingPoint from 'game-icon:boiling-bubbles';
import edge from 'game-icon:broadsword';
import wrecker from 'game-icon:broken-wall';
import lastEmber from 'game-icon:burning-embers';
import pyre from 'game-icon:burning-skull';
import secondThoughts from 'game-icon:card-exchange';
import echo from 'game-icon:concentric-crescents';
import frailty from 'game-icon:cracked-shield';
import stormCrown from 'game-icon:crown';
import thornmail from 'game-icon:crown-of-thorns';
import flow from 'game-icon:cycle';
import famine from 'game-icon:empty-wood-bucket';
import cornered from 'game-icon:enrage';
import encore from 'game-icon:extra-time';
import tailwind from 'game-icon:feathered-wing';
import cinderStep from 'game-icon:fire-dash';
import firewhirl from 'game-icon:fire-ring';
import kindling from 'game-icon:flint-spark';
import springwell from 'game-icon:fountain';
import heirloom from 'game-icon:gem-pendant';
import vigour from 'game-icon:heart-plus';
import keenEye from 'game-icon:hunter-eyes';
import staticEdge from 'game-icon:lightning-saber';
import thunderAnswer from 'game-icon:lightning-shield';
import monsoon from 'game-icon:lightning-storm';
import starfall from 'game-icon:meteor-impact';
import ironbark from 'game-icon:oak';
import sower from 'game-icon:plant-seed';
import prism from 'game-icon:prism';
import quicksilver from 'game-icon:quick-slash';
import raincloud from 'game-icon:raining';
import feast from 'game-icon:roast-chicken';
import stoneskin from 'game-icon:rock-golem';
import stillMoment from 'game-icon:sands-of-time';
import seekingSeeds from 'game-icon:seedling';
import breakwater from 'game-icon:shield-reflect';
import appetite from 'game-icon:shiny-apple';
import spite from 'game-icon:skull-crack';
import briarfall from 'game-icon:spiky-field';
import gleaner from 'game-icon:swap-bag';
import whetstone from 'game-icon:sword-brandish';
import quickdraw from 'game-icon:sword-slice';
import hunted from 'game-icon:targeted';
import overgrowth from 'game-icon:vine-flower';
import eyeOfTheStorm from 'game-icon:vortex';
import galeEdge from 'game-icon:wind-slap';
import lightFeet from 'game-icon:wingfoot';
import frenzy from 'game-icon:wolf-howl';
import type { IconSource } from '../icon.tsx';

/** By the id of a boon, a curse or an upgrade. */
// biome-ignore format: a list of words
export const POWER_ICONS: Partial<Record<string, IconSource>> = {
  whetstone, ironbark, quicksilver, keenEye, cinderStep, pyre, starfall, undertow, raincloud, breakwater,
  springwell, thunderAnswer, staticEdge, stormCrown, briarfall, thornmail, seekingSeeds, sower, galeEdge,
  eyeOfTheStorm, tailwind, prism, echo, flow, quickdraw, stillMoment, encore, wrecker, feast, cornered, lastEmber,
  boilingPoint, monsoon, overgrowth, firewhirl, frailty, frenzy, stoneskin, famine, spite, hunted, vigour, edge,
  appetite, kindling, secondThoughts, gleaner, heirloom, lightFeet,
};
