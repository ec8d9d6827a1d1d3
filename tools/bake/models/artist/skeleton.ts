import { Vector3 } from 'three';
import { z } from 'zod';
import type { Bone } from '../../../../assets/models/kit/index.ts';
import type { LooseVertex } from './surface.ts';
import type { Tree } from './tree.ts';

/** The limbs that the game bends, from the body outwards: its own name for each bone, then those that rigging tools use. */
const LIMBS = [
  [
    ['thigh', 'upleg', 'upperleg'],
    ['shin', 'leg', 'lowerleg', 'calf'],
    ['foot', 'ankle'],
  ],
  [
    ['arm', 'upperarm'],
    ['forearm', 'lowerarm'],
    ['hand', 'wrist'],
  ],
];
const SIDES = { L: ['l', 'left'], R: ['r', 'right'] };
/** Villagers turn the first, and the others leave trails. */
const SINGLES = ['head', 'sword', 'staff'];

/** What a bone's custom properties may set. */
const optionsSchema = z
  .object({
    swing: z.object({ stiffness: z.number(), drag: z.number(), flutter: z.number(), slack: z.number().optional() }),
    solidMetres: z.number(),
    stowAt: z.string(),
  })
  .partial()
  .catch({});

/** The bones that the game gets: in metres and square to the model's axes, whatever the file's nodes are. */
export interface Skeleton {
  bones: Bone[];
  /** By bone, its node in the tree. */
  nodes: number[];
}

/** Keeps the nodes that move a vertex or that the game knows by name, and those above them. */
export function skeletonOf(tree: Tree, vertices: readonly LooseVertex[]): Skeleton {
  const known = knownNames(tree);
  const options = tree.nodes.map((node) => optionsSchema.parse(node.getExtras()));
  const hooks = options.map(({ stowAt }) => tree.nodes.findIndex((node) => node.getName() === stowAt));
  const kept = new Set([
    ...new Set(vertices.flatMap(({ held }) => held.map(({ joint }) => joint))),
    ...known.keys(),
    ...hooks,
  ]);
  for (const node of kept) if (node >= 0) kept.add(tree.parents[node]);
  const nodes = [...kept].filter((node) => node >= 0).sort((a, b) => a - b);
  const nameOf = (node: number): string => known.get(node) ?? `bone${node}`;
  const farthest = farthestVertices(tree, vertices);
  const bones = nodes.map((node): Bone => {
    const children = nodes.filter((other) => tree.parents[other] === node);
    const next = children.find((child) => known.has(child)) ?? children[0];
    const tip = next === undefined ? (farthest.get(node) ?? tree.headOf(node)) : tree.headOf(next);
    return {
      ...options[node],
      stowAt: hooks[node] < 0 ? undefined : nameOf(hooks[node]),
      name: nameOf(node),
      parent: tree.parents[node] < 0 ? null : nameOf(tree.parents[node]),
      head: tree.headOf(node).toArray(),
      tip: tip.toArray(),
    };
  });
  return { bones, nodes };
}

/** By node, the game's name for it. "mixamorig:LeftUpLeg", "thigh.L" and "thigh_l" are all `thighL`. */
function knownNames({ nodes, parents }: Tree): Map<number, string> {
  const plain = nodes.map((node) =>
    node
      .getName()
      .toLowerCase()
      .replace(/^(.*[:|]|mixamorig\d*|def-)|[^a-z0-9]/g, ''),
  );
  const known = new Map<number, string>();
  for (const name of SINGLES) if (plain.includes(name)) known.set(plain.indexOf(name), name);
  for (const limb of LIMBS) {
    for (const [side, marks] of Object.entries(SIDES)) {
      const chain: number[] = [];
      for (const names of limb) {
        const spellings = names.flatMap((name) => marks.flatMap((mark) => [name + mark, mark + name]));
        const follows = (node: number): boolean => chain.length === 0 || parents[node] === chain.at(-1);
        chain.push(plain.findIndex((each, node) => spellings.includes(each) && follows(node)));
      }
      if (!chain.includes(-1)) for (const [at, node] of chain.entries()) known.set(node, limb[at][0] + side);
    }
  }
  return known;
}

/** A glTF does not say where a bone with no child ends, so it is taken to reach as far as what it moves. */
function farthestVertices(tree: Tree, vertices: readonly LooseVertex[]): Map<number, Vector3> {
  const heads = tree.nodes.map((_, node) => tree.headOf(node));
  const farthest = new Map<number, Vector3>();
  for (const { held, position } of vertices) {
    const [{ joint }, point] = [held[0], new Vector3().fromArray(position)];
    if (point.distanceTo(heads[joint]) > (farthest.get(joint)?.distanceTo(heads[joint]) ?? 0))
      farthest.set(joint, point);
  }
  return farthest;
}
