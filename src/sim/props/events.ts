export type PropHappening = { type: 'gateUsed'; level: string };
