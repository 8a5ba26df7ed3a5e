import type { Ability } from '@uhrwerk/engine/cards';
import { costLine } from './costs/index.ts';
import { modes } from './effects/body.ts';
import { furtherInstructions } from './effects/sentences.ts';
import { keyword, keywordLine, keywords } from './keywords/index.ts';
import { type Context, later, type Meaning, map, type Phrase, phrase, rule } from './language/index.ts';
import { staticAbility } from './statics/index.ts';
import { triggeredAbility } from './triggers/index.ts';

/** One paragraph of a permanent's text. */
export const ability: Phrase<readonly Ability[]> = rule(() => [keywordLine, costLine, triggeredAbility, staticAbility]);

export const quotedAbility: Phrase<readonly Ability[]> = rule(() => [
  phrase`("|‹) ${later(ability)} ("|›)`.to((meaning, context) => context.quoted(meaning)),
]);

/** What follows "has", "gains" or a token's "with": `flying, haste, and "{T}: Add {G}"`. */
export const grantedAbilities: Phrase<readonly Ability[]> = rule(() => [
  keywords,
  quotedAbility,
  phrase`${keywords} (,|and|, and) ${quotedAbility}`.to((first, second) => [...first, ...second]),
  phrase`${keyword} , ${grantedAbilities}`.to((first, rest) => [...first, ...rest]),
  phrase`${quotedAbility} (,|and|, and) ${grantedAbilities}`.to((first, rest) => [...first, ...rest]),
]);

/** A paragraph of an instant or sorcery is an ability, or goes on with the spell's instructions (113.3a). */
export type SpellLine = readonly Ability[] | null;

export const spellLine: Phrase<SpellLine> = rule<SpellLine>(() => [
  map(later(keywordLine), (meaning, context) => apart(meaning, context)),
  map(later(costLine), (meaning, context) => apart(meaning, context)),
  furtherInstructions,
  map(modes, (body) => [{ kind: 'spell', body }]),
  map(later(ability), (meaning, context) => {
    const abilities = apart(meaning, context);
    return abilities.every(worksWithoutBattlefield)
      ? abilities
      : context.refuse('an ability of a permanent on a spell');
  }),
]);

const worksWithoutBattlefield = (each: Ability): boolean =>
  (each.kind !== 'static' && each.kind !== 'triggered') || (each.zone ?? 'battlefield') !== 'battlefield';

/** An ability of a spell knows what was paid for the spell, but nothing that its instructions have named. */
function apart<Value>(meaning: Meaning<Value>, context: Context): Value {
  return context.aside(() => {
    context.mentions = context.mentions.filter(
      ({ ref }) => typeof ref === 'object' && ref.kind === 'bound' && !ref.name.startsWith('#'),
    );
    context.thatMuch = undefined;
    return meaning(context);
  });
}
