import type { CardSource } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { cardName, type Locale, msg } from '../text/index.ts';
import type { Content } from './slot.ts';

const UNTITLED = msg('Your situation', 'Deine Situation');
const CARDS_IN_A_TITLE = 3;

/** What the list of saved games shows of a scenario. One without a title goes by its first cards. */
export function labelOf(scenario: Scenario, cards: CardSource): Pick<Content, 'title' | 'actions'> {
  const entries = scenario.players.flatMap(({ hand = [], battlefield = [] }) => [...hand, ...battlefield]);
  const named = entries.slice(0, 50).map((entry) => (typeof entry === 'string' ? entry : entry.card));
  const names = [...new Set(named.map((name) => name.replace(/^\d+x? /, '')))]
    .filter((name) => !cards.get(name)?.faces[0].supertypes.includes('basic'))
    .slice(0, CARDS_IN_A_TITLE);
  const title = (locale: Locale) =>
    (locale === 'de' && scenario.de?.title) ||
    scenario.title ||
    names.map((name) => cardName(locale, cards, name)).join(' · ') ||
    UNTITLED[locale];
  const actions = scenario.script?.filter((entry) => !('expect' in entry)).length ?? 0;
  return { title: msg(title('en'), title('de')), actions };
}
