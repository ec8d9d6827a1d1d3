import { Access } from '../../src/bake/placement/access.ts';
import { GroundPlan } from '../../src/bake/placement/ground-plan.ts';
import type { Store } from '../../src/bake/store.ts';
import { dataFile } from '../../src/content/check/data-files.ts';
import type { CompanionPlace } from '../../src/content/companions.ts';
import type { Content } from '../../src/content/content.ts';
import type { Fighter } from '../../src/content/fighter.ts';
import { decodeHeightfield } from '../../src/content/heightfield.ts';
import { HERO_KIND } from '../../src/content/load.ts';
import { decodeNavmesh } from '../../src/content/navmesh.ts';
import { decodeSolids } from '../../src/content/solids-file.ts';
import type { BakeableLevel } from './index.ts';

/** Somewhere that the hero is sent. With `walkers`, those who wait there need the navmesh under them. */
interface Goal {
  /** The file and the field. */
  source: string;
  at: [number, number];
  walkers?: string;
}

/** The places that a level's own bake does not judge: those of quests, of waiting companions, and of a trial's waves. */
export async function checkPlaces(store: Store, baked: BakeableLevel, content: Content): Promise<string[]> {
  const { name, level } = baked;
  const goals = [...goalsOfLevel(baked), ...goalsOfQuests(content, name)];
  if (goals.length === 0 || !Object.hasOwn(store.files, `navmesh/${name}`)) return [];
  const [heights, solids, navmesh] = await Promise.all(
    ['heights', 'solids', 'navmesh'].map((part) => store.read(`${part}/${name}`)),
  );
  const plan = new GroundPlan([...decodeSolids(solids)], decodeNavmesh(navmesh));
  const access = new Access(level, decodeHeightfield(heights), plan, content.fighters.get(HERO_KIND) as Fighter);

  return goals.flatMap(({ source, at, walkers }) => {
    if (walkers && !access.isWalkable(at))
      return `${source}: There is no walkable ground for ${walkers} at ${at.join(', ')}`;
    return access.canReach(at) ? [] : `${source}: This is out of reach from the start of "${name}"`;
  });
}

function goalsOfLevel({ file, level: { companions, shrine } }: BakeableLevel): Goal[] {
  return [
    ...companions.map(({ kind, at }: CompanionPlace, index) => ({
      source: `${file}: companions[${index}].at`,
      at,
      walkers: `"${kind}"`,
    })),
    ...(shrine?.trial.waves ?? []).flatMap((wave, index) =>
      wave.map(({ species, at }, rank) => ({
        source: `${file}: shrine.trial.waves[${index}][${rank}].at`,
        at,
        walkers: `"${species}"`,
      })),
    ),
  ];
}

function goalsOfQuests({ quests }: Content, levelName: string): Goal[] {
  return quests.list.flatMap(({ id, steps, packs }) => {
    const file = dataFile(`quests/${id}`);
    return steps.flatMap((step, index): Goal[] => {
      if (step.level !== levelName) return [];
      const source = `${file}: steps[${index}]`;
      const pack = Object.entries(packs).filter(([each]) => each === step.pack);
      return [
        ...(step.kind === 'reach' ? [{ source: `${source}.at`, at: step.at }] : []),
        ...pack.map(([each, { at }]) => ({ source: `${file}: packs.${each}.at`, at, walkers: 'this pack' })),
        ...Object.entries(step.errands).flatMap(([kind, at]) =>
          at === 'follow' ? [] : { source: `${source}.errands.${kind}`, at, walkers: `"${kind}"` },
        ),
      ];
    });
  });
}
