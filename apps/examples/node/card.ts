import { cardSource, combineSources, deal, defineCard, enters, gainLife, when } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { compileCard, fromScryfall } from '@uhrwerk/oracle';
import { playScenario } from '@uhrwerk/scenario';

// In the vocabulary …
const imp = defineCard({
  name: 'Tithe Imp',
  cost: '{B}',
  type: 'Creature — Imp',
  size: [1, 1],
  abilities: [when(enters('self'), deal(1, 'opponents'), gainLife(1))],
});

// … or from its text, with Scryfall's keys.
const spark = compileCard(
  fromScryfall({
    name: 'Stray Spark',
    mana_cost: '{R}',
    type_line: 'Instant',
    oracle_text: 'Stray Spark deals 2 damage to any target.',
  }),
);

const { match, failure } = playScenario(
  {
    players: [{ name: 'Ana', hand: ['Tithe Imp', 'Stray Spark'], battlefield: ['Swamp', 'Mountain'] }, { name: 'Ben' }],
    script: [{ cast: 'Tithe Imp' }, { cast: 'Stray Spark', targets: ['Ben'] }, { resolve: 'all' }],
  },
  combineSources(cardSource([imp, spark]), starterCards),
);
console.log(failure?.message ?? match?.state.seats.map(({ name, life }) => `${name} ${life}`).join(', '));
