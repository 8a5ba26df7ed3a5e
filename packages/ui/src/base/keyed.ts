/** Gives keys to the items of a list that only ever changes as a whole, and whose items may repeat. */
export const keyed = <Item>(items: readonly Item[]): [key: number, item: Item][] => [...items.entries()];
