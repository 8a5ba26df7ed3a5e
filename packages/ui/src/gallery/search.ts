import type { CardSource } from '@uhrwerk/engine';
import { foldName } from '@uhrwerk/engine/cards';
import type { Scenario } from '@uhrwerk/scenario/run';
import { pilesOf } from '../builder/entries.ts';
import { cardName } from '../text/index.ts';
import { SHELVES } from './topics.ts';

/** Each typed word must occur, in either language: in the texts, the topic, a card's name or a rule's number. */
export function fits(scenario: Scenario, typed: string, cards: CardSource): boolean {
  const { title, note, de, topic = '', rules = [] } = scenario;
  const topics = SHELVES.flatMap(({ title, topics }) => (topics[topic] ? [title, topics[topic]] : []));
  const names = pilesOf(scenario).flatMap(({ pile: { card } }) => [card, cardName('de', cards, card)]);
  const text = foldName(
    [title, note, de?.title, de?.note, ...topics.flatMap(Object.values), ...names, ...rules].join(' '),
  );
  return typed.split(/\s+/).every((word) => text.includes(foldName(word)));
}
