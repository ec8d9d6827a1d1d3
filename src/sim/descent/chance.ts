import { nextRandom, type Random, randomInteger } from '../../core/random.ts';

export function shuffled<Thing>(random: Random, things: readonly Thing[]): Thing[] {
  const result = [...things];
  for (let i = result.length - 1; i > 0; i--) {
    const other = randomInteger(random, 0, i);
    [result[i], result[other]] = [result[other], result[i]];
  }
  return result;
}

/** Up to `count` different things, each as likely to come next as its weight. */
export function drawWeighted<Thing>(
  random: Random,
  things: readonly Thing[],
  count: number,
  weightOf: (thing: Thing) => number,
): Thing[] {
  const left = [...things];
  const drawn: Thing[] = [];
  while (drawn.length < count && left.length > 0) {
    let rest = nextRandom(random) * left.reduce((sum, thing) => sum + weightOf(thing), 0);
    let index = 0;
    for (; index < left.length - 1 && rest >= weightOf(left[index]); index++) rest -= weightOf(left[index]);
    drawn.push(...left.splice(index, 1));
  }
  return drawn;
}
