import { createGame, type HouseRule, playerAt } from '@uhrwerk/engine';
import { always, costLess, creature, youControl } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';

/** "Creature spells you cast cost {1} less to cast", for every player. */
const happyHour: HouseRule = { name: 'Happy hour', abilities: [always(costLess('{1}', creature, youControl))] };

for (const houseRules of [[], [happyHour]]) {
  const ana = { name: 'Ana', hand: ['Grizzly Bears'], battlefield: ['Forest'] };
  const game = createGame({ players: [ana, { name: 'Ben' }], houseRules }, { cards: starterCards, shortcuts: false });
  const [bears] = playerAt(game.table(), 0).hand;
  const { refusal } = game.send({ type: 'cast', card: bears! });
  console.log(refusal ? `Refused by rule ${refusal.rule}` : 'Cast with one Forest');
}
