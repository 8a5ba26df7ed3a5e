import type { CardSource, Color } from '@uhrwerk/engine';
import { starterTokens } from '@uhrwerk/engine/starter';
import type { PrintedCard, Scenario } from '@uhrwerk/scenario/run';
import { added } from './entries.ts';

export interface CreatureToken {
  readonly subtype: string;
  readonly power: number;
  readonly toughness: number;
  readonly color: Color | 'C';
  /** In English, such as "Flying, haste". */
  readonly text: string;
}

export const withToken = (scenario: Scenario, seat: number, card: string): Scenario =>
  added(scenario, { seat, zone: 'battlefield' }, { card, count: 1, token: true });

/** The scenario carries the token's description, under a name that nothing else has. */
export function withCreatureToken(scenario: Scenario, seat: number, token: CreatureToken, cards: CardSource): Scenario {
  const { subtype, power, toughness, color, text } = token;
  const carried = scenario.cards ?? [];
  const described = {
    type_line: `Creature — ${subtype}`,
    colors: color === 'C' ? [] : [color],
    power,
    toughness,
    ...(text && { oracle_text: text }),
  };
  const same = carried.find((card) => JSON.stringify(card) === JSON.stringify({ name: card.name, ...described }));
  if (same) return withToken(scenario, seat, same.name);
  const isTaken = (name: string) =>
    [...carried, ...starterTokens].some((other) => other.name === name) || cards.find(name).kind !== 'unknown';
  let name = isTaken(subtype) ? `${subtype} Token` : subtype;
  for (let number = 2; isTaken(name); number++) name = `${subtype} Token ${number}`;
  const record: PrintedCard = { name, ...described };
  return withToken({ ...scenario, cards: [...carried, record] }, seat, name);
}
