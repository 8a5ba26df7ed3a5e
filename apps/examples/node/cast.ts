import { createGame, playerAt } from '@uhrwerk/engine';
import { starterCards } from '@uhrwerk/engine/starter';

const ana = { name: 'Ana', hand: ['Lightning Bolt'], battlefield: ['Mountain'] };
const game = createGame({ players: [ana, { name: 'Ben' }] }, { cards: starterCards, trace: true, shortcuts: false });

const [bolt] = playerAt(game.table(), 0).hand;
const begun = game.send({ type: 'cast', card: bolt! }); // Stops at step 3, and asks for targets
const ended = game.answer([[1]]); // Player 1 is Ben
for (const { position, notes } of [...begun.trace, ...ended.trace]) console.log(position, notes.length);
