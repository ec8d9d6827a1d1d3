export type ItemsHappening = { type: 'pickedUp'; item: string; count: number };
