import { MAX_MONSTER_LEVEL } from '../../content/camp.ts';
import { ENGLISH, type Language, language, text } from '../../content/strings.ts';

const FLOATING_KEY = /^(combat\..+|villager\.[^.]+(\.role)?|fighter\.[^.]+)$/;
const FIGURES = '0123456789-+×';

/** Every character that a popup, a plate or a name can show in the language in use. */
export function floatingLetters(): string {
  const keys = Object.keys(ENGLISH.strings).filter((key) => FLOATING_KEY.test(key));
  return FIGURES + keys.map((key) => text(key)).join('');
}

let labels: { language: Language; byLevel: string[] } | undefined;

/** A monster's level as its plate shows it. It is asked for in every frame, so all are made ahead. */
export function levelLabel(level: number): string {
  if (labels?.language !== language()) labels = { language: language(), byLevel: makeLevelLabels() };
  return labels.byLevel[level];
}

function makeLevelLabels(): string[] {
  return Array.from({ length: MAX_MONSTER_LEVEL + 1 }, (_, level) => `${text('combat.level')}${level}`);
}
