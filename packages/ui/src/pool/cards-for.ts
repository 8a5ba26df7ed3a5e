import type { CardSource } from '@uhrwerk/engine';
import { combineSources } from '@uhrwerk/engine/cards';
import { recordsOf, type Scenario } from '@uhrwerk/scenario/run';
import { library } from './library.ts';

/** The records that a scenario brings along, and then the page's cards. Rejects with a `SourceError` on a bad record. */
export async function cardsFor(scenario: Scenario): Promise<CardSource> {
  const records = recordsOf(scenario);
  const cards = await library.cards();
  return records.length > 0 ? combineSources((await import('@uhrwerk/oracle')).recordCards(records), cards) : cards;
}
