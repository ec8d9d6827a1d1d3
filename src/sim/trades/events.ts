export type TradesHappening = { type: 'bought'; item: string; count: number };
