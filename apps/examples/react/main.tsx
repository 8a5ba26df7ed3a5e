import { createGame } from '@uhrwerk/engine';
import { greedyBot, view } from '@uhrwerk/engine/bots';
import { starterCards, starterDecks } from '@uhrwerk/engine/starter';
import { Button, SceneProvider, Table } from '@uhrwerk/ui';
import '@uhrwerk/ui/theme.css';
import { useSelector } from '@xstate/react';
import { createRoot } from 'react-dom/client';

const players = starterDecks.slice(0, 2).map(({ name, cards }) => ({ name, deck: cards }));
const match = createGame({ players }, { cards: starterCards });
const bot = greedyBot(1);

function playTurn() {
  const { number } = match.state.turn;
  while (match.question && match.state.turn.number === number) {
    match.send(bot(view(match.table(), match.question.player), match.question));
  }
}

function Game() {
  const game = useSelector(match.actor(), ({ context }) => context.run);
  const { result, seats } = game.state;
  return (
    <SceneProvider game={game}>
      {result ? (
        <h1>Winner: {result.winners.map((player) => seats[player]?.name).join(', ')}</h1>
      ) : (
        <Button onClick={playTurn}>Play a turn</Button>
      )}
      <Table />
    </SceneProvider>
  );
}

createRoot(document.getElementById('root')!).render(<Game />);
