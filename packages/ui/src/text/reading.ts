import type { Ability, Card, CardRecord, CardSource } from '@uhrwerk/engine';
import { starterCards } from '@uhrwerk/engine/starter';
import type { FacePassages } from '@uhrwerk/oracle';
import { starterCardText } from './cards/index.ts';
import { type Locale, type Message, msg, translate } from './message.ts';
import { keywordName } from './terms.ts';

/** The record that a card was compiled from. A pool may have one for a starter card too, which is not played. */
export const compiledRecord = (card: Card, cards: CardSource): CardRecord | undefined =>
  starterCards.get(card.name) === card ? undefined : cards.record?.(card.name);

/** Of a card that was written in the engine's vocabulary, and so has no sentences that lead to its abilities. */
export const definedPassages = (locale: Locale, { faces, unread }: Card): FacePassages[] =>
  faces.map(({ name, abilities }, index) => ({
    name,
    passages: [
      ...(abilities.length > 0
        ? [{ text: starterCardText(name, locale).join('\n'), abilities, continues: false, isUnread: false }]
        : []),
      ...(index === 0 ? unread.map((text) => ({ text, abilities: [], continues: false, isUnread: true })) : []),
    ],
  }));

const KINDS: Partial<Record<Ability['kind'], readonly [Message, rule: string]>> = {
  keyword: [msg('Keyword ability', 'Schlüsselwortfähigkeit'), '702.1'],
  spell: [msg('What the spell does as it resolves', 'Was der Zauberspruch beim Verrechnen tut'), '113.3a'],
  activated: [msg('Activated ability', 'Aktivierte Fähigkeit'), '113.3b'],
  triggered: [msg('Triggered ability', 'Ausgelöste Fähigkeit'), '113.3c'],
  alternativeCost: [msg('Alternative cost', 'Alternative Kosten'), '118.9'],
  additionalCost: [msg('Additional cost', 'Zusatzkosten'), '118.8'],
};
const STATIC = [msg('Static ability', 'Statische Fähigkeit'), '113.3d'] as const;
const SPECIAL = [msg('Special action', 'Spezialaktion'), '116.2'] as const;

/** What kind of ability it is, and the rule that says how that kind works. */
export function describeAbility(
  locale: Locale,
  ability: Partial<Ability>,
): { readonly title: string; readonly rule: string } {
  const [kind, rule] =
    ability.kind === 'activated' && ability.special ? SPECIAL : (KINDS[ability.kind ?? 'static'] ?? STATIC);
  const title = translate(locale, kind);
  return { title: ability.keyword ? `${title}: ${keywordName(locale, ability.keyword)}` : title, rule };
}
