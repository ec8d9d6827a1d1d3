import type { Cause, Traits } from '../../../content/traits.ts';
import type { Monster } from '../../state.ts';
import type { Site } from '../../world/site.ts';

export type RulesOf<Name extends keyof Traits> = NonNullable<Traits[Name]>;

/** A piece of behaviour that any species can list in its data. Each hook is given the trait's own figures. */
export interface Trait<Rules> {
  /** When it is born, and when it has got home from a fight. */
  renew?(site: Site, monster: Monster, rules: Rules): void;
  /** Each tick of its life. */
  update?(site: Site, monster: Monster, rules: Rules): void;
  /** When something has befallen it. */
  suffer?(site: Site, monster: Monster, rules: Rules, cause: Cause): void;
  die?(site: Site, monster: Monster, rules: Rules): void;
}
