import {
  activated,
  addAnyColor,
  addMana,
  all,
  artifact,
  aSpell,
  cardSource,
  combineSources,
  creature,
  deal,
  defineCard,
  described,
  discarding,
  enchant,
  gainLife,
  itself,
  numberOf,
  payingLife,
  sacrificeSelf,
  sacrificing,
  spell,
  tapSelf,
  when,
  youControl,
} from '../src/cards/index.ts';
import { characteristicsOf, createGame } from '../src/index.ts';
import { starterCards } from '../src/starter/index.ts';

const tapFor = (...choices) => activated([tapSelf], addMana(...choices));
const land = (name, ...abilities) => ({ name, type: 'Land', abilities });
const rock = (name, ...abilities) => ({ name, type: 'Artifact', cost: '{2}', abilities });
const beast = (name, cost, ...abilities) => ({ name, type: 'Creature', cost, size: [1, 3], abilities });
const manaAura = (name, adds) => ({
  name,
  type: 'Enchantment — Aura',
  abilities: [enchant(all({ type: 'land' })), when({ type: 'tappedForMana', subject: 'host' }, adds)],
});

export const tapping = (filter) => ({ kind: 'objects', action: 'tap', filter, count: 1 });
export const convoke = { kind: 'payWith', keyword: 'convoke', action: 'tap', filter: creature, colored: true };
export const delve = { kind: 'payWith', keyword: 'delve', action: 'exile', filter: { zone: 'graveyard' } };

/** One of each sort of mana source. */
export const SOURCES = [
  land('Dual', tapFor('{W}', '{U}')),
  land('Painland', tapFor('{C}'), activated([tapSelf], addMana('{B}', '{G}'), deal(1, 'you'))),
  land('Confluence', activated([tapSelf, payingLife(1)], addAnyColor)),
  land('Filter', tapFor('{C}'), activated(['{W/U}', tapSelf], addMana('{W}{W}', '{W}{U}', '{U}{U}'))),
  land('Grotto', tapFor('{C}'), activated(['{1}', tapSelf], addAnyColor)),
  land('Ziggurat', activated([tapSelf], { ...addAnyColor, only: described(creature, aSpell) })),
  land('Cradle', activated([tapSelf], { ...addMana('{G}'), times: numberOf(all(creature, youControl)) })),
  { name: 'Snowfield', type: 'Snow Land', abilities: [tapFor('{G}')] },
  rock('Ring', tapFor('{C}{C}')),
  rock('Lotus', activated([tapSelf], { ...addAnyColor, times: 3 })),
  rock('Signet', activated(['{1}', tapSelf], addMana('{U}{B}'))),
  rock('Other Signet', activated(['{1}', tapSelf], addMana('{R}{W}'))),
  rock('Star', activated(['{1}', tapSelf, sacrificeSelf], addAnyColor)),
  rock('Petal', activated([tapSelf, sacrificeSelf], addAnyColor)),
  rock('Drum', activated([tapSelf, tapping(creature)], addAnyColor)),
  rock('Ironworks', activated([sacrificing(artifact)], addMana('{C}{C}'))),
  rock('Powerstone', activated([tapSelf], { ...addMana('{C}'), only: { not: described(aSpell, { not: artifact }) } })),
  rock('Prism', activated([{ kind: 'removeCounters', counter: 'charge', count: 1, from: 'self' }], addAnyColor)),
  beast('Elf', '{G}', tapFor('{G}')),
  beast('Pet', '{B}', activated([sacrificeSelf], addMana('{B}'))),
  beast('Wall', '{G}', { ...activated([], addMana('{G}')), timesPerTurn: 1 }),
  beast('Familiar', '{B}', activated([discarding({})], addMana('{B}'))),
  beast('Bear', '{1}{G}'),
];

const OTHERS = [
  beast('Guide', '{2}{R}', {
    ...activated(
      [{ kind: 'objects', action: 'exile', filter: described(itself, { zone: 'hand' }), count: 1 }],
      addMana('{R}'),
    ),
    zone: 'hand',
  }),
  manaAura('Growth', addMana('{G}')),
  manaAura('Fertile', addAnyColor),
  land('Tower', tapFor('{C}'), activated(['{1}', tapSelf], gainLife(1))),
].map(defineCard);

const DEFINED = [...SOURCES.map(defineCard), ...OTHERS];

/** A game in which Ana holds `Spell`: a sorcery with this cost, unless `facts` say otherwise. */
export function holding(cost, battlefield, { abilities = [], type = 'Sorcery', hand = [], ...ana } = {}) {
  const card = defineCard({ name: 'Spell', cost, type, size: [1, 1], abilities: [...abilities, spell()] });
  const players = [{ name: 'Ana', hand: ['Spell', ...hand], battlefield, ...ana }, { name: 'Ben' }];
  const match = createGame(
    { players },
    { cards: combineSources(cardSource([card, ...DEFINED]), starterCards), shortcuts: false },
  );
  const nameOf = (id) => characteristicsOf(match.table(), id).name;
  const idOf = (name) => match.state.objects.find((object) => object.card === name).id;
  return { match, nameOf, idOf };
}
