import type { Charges } from '../state.ts';

interface ChargeRules {
  max: number;
  refillTicks: number;
}

/** Spends a charge. A refill already under way is not restarted. */
export function spendCharge(charges: Charges, rules: ChargeRules): void {
  if (charges.count === rules.max) charges.refillTicksLeft = rules.refillTicks;
  charges.count -= 1;
}

export function refillCharges(charges: Charges, rules: ChargeRules): void {
  if (charges.count === rules.max) return;
  charges.refillTicksLeft -= 1;
  if (charges.refillTicksLeft > 0) return;
  charges.count += 1;
  charges.refillTicksLeft = charges.count < rules.max ? rules.refillTicks : 0;
}
