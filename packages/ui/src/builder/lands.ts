import { BASIC_LAND_TYPES, type Card, type CardSource, type ManaCost, manaValue, parseMana } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { partsOf } from './building.ts';
import { added, pilesOf } from './entries.ts';

const X = 3;
/** For each spell, so that a tax or a Trinisphere is paid too. */
const SPARE = 2;
const LAND_FOR = new Map<string, string>([
  ...Object.entries(BASIC_LAND_TYPES).map(([land, color]) => [color, land] as const),
  ['C', 'Wastes'],
]);

/** Adds basic lands until each player could cast their whole hand, with every option, and use every ability once. */
export function withEnoughLands(scenario: Scenario, cards: CardSource): Scenario {
  const known = pilesOf(scenario, ['hand', 'battlefield', 'graveyard', 'exile', 'command']).flatMap((listed) => {
    const match = cards.find(listed.pile.card);
    return match.kind === 'found' ? [{ ...listed, card: match.card }] : [];
  });
  let result = scenario;
  for (const [seat, own] of Map.groupBy(known, ({ seat }) => seat)) {
    const wanted = own.flatMap(({ card, zone, pile }) => {
      const isCastable = (zone === 'hand' || zone === 'command') && card.faces.some(({ manaCost }) => manaCost);
      const costs = [...(isCastable ? spellCosts(card) : []), ...costsWithin(card)];
      return Array.from({ length: pile.count }, () => costs.flatMap(landsFor)).flat();
    });
    const present = own
      .filter(
        ({ zone, pile, card }) => zone === 'battlefield' && !pile.tapped && card.faces[0].supertypes.includes('basic'),
      )
      .flatMap(({ card, pile }) => Array<string>(pile.count).fill(card.name));
    for (const [card, { length: count }] of Map.groupBy(missing(wanted, present), (land) => land)) {
      result = added(result, { seat, zone: 'battlefield' }, { card, count });
    }
  }
  return result;
}

const spellCosts = ({ faces }: Card): ManaCost[] => [
  ...faces.flatMap(({ manaCost }) => (manaCost ? [parseMana(manaCost)] : [])),
  { generic: SPARE, symbols: [] },
];

/** Those of abilities, kickers and alternative costs, wherever they stand in a definition. */
const costsWithin = ({ faces }: Card): ManaCost[] =>
  partsOf(faces).flatMap(({ kind, mana }) => (kind === 'mana' && typeof mana === 'string' ? [parseMana(mana)] : []));

/** `null` is any land. */
function landsFor(cost: ManaCost): (string | null)[] {
  const colored = cost.symbols.flatMap((symbol) =>
    symbol
      .split('/')
      .flatMap((half) => LAND_FOR.get(half) ?? [])
      .slice(0, 1),
  );
  return [...colored, ...Array<null>(manaValue(cost, X) - colored.length).fill(null)];
}

function missing(wanted: readonly (string | null)[], present: readonly string[]): string[] {
  const unused = [...present];
  const named = wanted.filter((land) => land !== null);
  const lacking = named.filter((land) => !unused.includes(land) || !unused.splice(unused.indexOf(land), 1));
  const more = Math.max(0, wanted.length - present.length - lacking.length);
  return [...lacking, ...Array<string>(more).fill(named[0] ?? 'Wastes')];
}
