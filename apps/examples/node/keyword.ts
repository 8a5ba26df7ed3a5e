import { type Ability, type Amount, attacks, cardSource, defineCard, mill, when } from '@uhrwerk/engine/cards';
import { playScenario } from '@uhrwerk/scenario';

/** Erode N means "Whenever this creature attacks, each opponent mills N cards." */
const erode = (count: Amount): Ability => ({ ...when(attacks('self'), mill(count, 'opponents')), keyword: 'erode' });

const crab = defineCard({
  name: 'Cliff Crab',
  cost: '{U}',
  type: 'Creature — Crab',
  size: [1, 3],
  abilities: [erode(2)],
});

const { failure } = playScenario(
  {
    players: [
      { name: 'Ana', battlefield: ['Cliff Crab'], library: [] },
      { name: 'Ben', library: ['5 Cliff Crab'] },
    ],
    script: [
      { attack: { 'Cliff Crab': 'Ben' } },
      { resolve: 'all' },
      { expect: { count: { Ben: { graveyard: 2 } }, card: { 'Cliff Crab': { is: ['erode'] } } } },
    ],
  },
  cardSource([crab]),
);
console.log(failure?.message ?? 'Ben has milled two cards');
