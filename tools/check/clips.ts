import { dataFile } from '../../src/content/check/data-files.ts';
import type { Content } from '../../src/content/content.ts';
import type { Fighter } from '../../src/content/fighter.ts';
import { HERO_KIND } from '../../src/content/load.ts';
import type { Move } from '../../src/content/moves.ts';
import type { Species } from '../../src/content/species.ts';
import { nearest, noSuch } from '../../src/content/unknown.ts';
import { FIGHTER_CLIPS, monsterClips, VILLAGER_CLIPS } from '../../src/render/actors/clip-names.ts';

/** A model this many times too tall or too short was exported in other units than metres. */
const WRONG_SCALE = 5;

/** A monster plays these if it has them. */
const FIGHT_CLIPS = ['ready', 'advance', 'sidestep', 'backstep'];

/** What the checks need to know of a model. */
export interface ModelFacts {
  /** Its recipe, or the artist's file that replaces it. */
  file: string;
  clips: readonly string[];
  heightMetres: number;
}

/** One character's demands on its model. */
interface Part {
  file: string;
  model: string;
  heightMetres: number;
  /** The clips that the game plays by its own names, with what stands in for each that may be missing. */
  fixed: Record<string, string | null>;
  /** Those that the data names, by their fields. */
  named: [path: string, clip: string][];
  /** Those that the data puts others in place of, if the game would not play them anyway. */
  replaced?: string[];
}

export interface ClipReport {
  problems: string[];
  /** Of the clips that an artist's model lacks and others stand in for. */
  notes: string[];
}

/** Names every clip that a character needs and its model lacks, and a model that is far from its character's size. */
export function checkClips(content: Content, factsOf: (model: string) => ModelFacts | undefined): ClipReport {
  const report: ClipReport = { problems: [], notes: [] };
  for (const [model, parts] of groupByModel(partsOf(content))) {
    const facts = factsOf(model);
    if (facts) judge(facts, parts, report);
  }
  return report;
}

function groupByModel(parts: Part[]): Map<string, Part[]> {
  const groups = new Map<string, Part[]>();
  for (const part of parts) groups.set(part.model, [...(groups.get(part.model) ?? []), part]);
  return groups;
}

function judge({ file, clips, heightMetres }: ModelFacts, parts: Part[], { problems, notes }: ClipReport): void {
  const isArtists = file.endsWith('.glb');
  const lacking = new Map<string, string | null>();
  for (const { file: user, fixed, named, replaced = [] } of parts) {
    for (const clip of replaced)
      if (!clips.includes(clip))
        problems.push(`${user}: clips.${clip}: ${noSuch('clip', clip, [...FIGHT_CLIPS, ...clips])}`);
    for (const [clip, standIn] of Object.entries(fixed))
      if (!clips.includes(clip) && lacking.get(clip) !== null) lacking.set(clip, standIn);
    for (const [path, clip] of named) {
      if (clips.includes(clip) || Object.hasOwn(fixed, clip)) continue;
      // Beside a recipe the slip is most likely in the data, and beside a new model in the model.
      if (isArtists) lacking.set(clip, null);
      else problems.push(`${user}: ${path}: ${noSuch(`clip in ${file} named`, clip, clips)}`);
    }
  }
  const wanted = new Set(
    parts.flatMap(({ fixed, named }) => [...Object.keys(fixed), ...named.map(([, clip]) => clip)]),
  );
  const spare = clips.filter((clip) => !wanted.has(clip));
  const missing = [...lacking].filter(([, standIn]) => standIn === null).map(([clip]) => clip);
  if (missing.length > 0) {
    const list = missing.map((clip) => `"${clip}"${nearest(clip, spare) ? ` (is it "${nearest(clip, spare)}"?)` : ''}`);
    const others = parts.length > 1 ? ` and ${parts.length - 1} more` : '';
    const has = clips.join(', ') || 'none';
    problems.push(`${file}: Missing clips: ${list.join(', ')}, for ${parts[0].file}${others}. It has: ${has}`);
  }
  const stoodIn = [...lacking].flatMap(([clip, standIn]) => (standIn ? `${clip} (${standIn})` : []));
  if (isArtists && stoodIn.length > 0) notes.push(`${file}: Others stand in for these clips: ${stoodIn.join(', ')}`);

  const misfit = parts.find((part) => Math.abs(Math.log(heightMetres / part.heightMetres)) > Math.log(WRONG_SCALE));
  if (!isArtists || !misfit) return;
  const [is, should] = [heightMetres, misfit.heightMetres].map((metres) => Number(metres.toPrecision(3)));
  problems.push(
    `${file}: It is ${is} m tall, but ${misfit.file} needs about ${should} m. Export it in metres, with y up`,
  );
}

function partsOf({ fighters, species, village }: Content): Part[] {
  const people = [...village.villagers, ...village.animals].map(([kind, { heightMetres, deed }]): Part => {
    const { idle, walk, run, work } = VILLAGER_CLIPS;
    const fixed = deed === 'none' ? { idle, walk, run, work } : VILLAGER_CLIPS;
    return { file: dataFile(`villagers/${kind}`), model: kind, heightMetres, fixed, named: [] };
  });
  return [
    ...[...fighters].map(([kind, fighter]) => partOfFighter(kind, fighter)),
    ...[...species].flatMap(([kind, rules]) => partsOfSpecies(kind, rules)),
    ...people,
  ];
}

function partOfFighter(kind: string, fighter: Fighter): Part {
  const { model, heightMetres, combo, charged, plunge, skills, burst } = fighter;
  const moves: [string, Move][] = [
    ...combo.map((move, index): [string, Move] => [`combo[${index}]`, move]),
    ['charged.move', charged.move],
    ['plunge.move', plunge.move],
    ...Object.entries(skills.moves).map(([element, move]): [string, Move] => [`skills.moves.${element}`, move]),
    ...skills.own.map(({ move }, index): [string, Move] => [`skills.own[${index}].move`, move]),
    ...Object.entries(burst.moves).map(([element, move]): [string, Move] => [`burst.moves.${element}`, move]),
  ];
  const named = moves.map(([path, { clip }]): [string, string] => [`${path}.clip`, clip]);
  const isPlayed = (clip: string): boolean =>
    /^(skill|burst)/.test(clip)
      ? named.some(([, each]) => each === clip)
      : clip !== (kind === HERO_KIND ? 'waiting' : 'hammer');
  const fixed = Object.fromEntries(Object.entries(FIGHTER_CLIPS).filter(([clip]) => isPlayed(clip)));
  return { file: dataFile(`fighters/${kind}`), model, heightMetres, fixed, named };
}

function partsOfSpecies(kind: string, species: Species): Part[] {
  const partOf = (rules: Species, before: string): Part => {
    const { model, heightMetres, scale, clips, attacks, temper } = rules;
    const isOwn = (clip: string): boolean => !Object.hasOwn(clips, clip);
    const moves = (temper === 'inert' ? [] : attacks).flatMap((attack, index) =>
      attack.moves.map(({ clip }, rank): [string, string] => [`attacks[${index}].moves[${rank}].clip`, clip]),
    );
    const renamed = Object.entries(clips).map(([shared, own]): [string, string] => [`clips.${shared}`, own]);
    const named = [...moves.filter(([, clip]) => isOwn(clip)), ...renamed];
    return {
      file: dataFile(`species/${kind}`),
      model,
      heightMetres: heightMetres / scale,
      replaced: Object.keys(clips).filter(
        (clip) => ![...monsterClips(rules), ...FIGHT_CLIPS].includes(clip) && moves.every(([, each]) => each !== clip),
      ),
      fixed: Object.fromEntries(
        monsterClips(rules)
          .filter(isOwn)
          .map((clip) => [clip, null]),
      ),
      named: named.map(([path, clip]) => [before + path, clip]),
    };
  };
  const part = partOf(species, '');
  return [{ ...part, named: [...part.named, ...(species.elite ? partOf(species.elite, 'elite.').named : [])] }];
}
