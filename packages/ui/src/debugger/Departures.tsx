import { type Input, type TableIntervention, tableRefusal } from '@uhrwerk/engine';
import { Button } from '../base/Button.tsx';
import { useScene } from '../base/scene.tsx';
import { Row } from '../question/forms/form.tsx';
import { describeInput } from '../text/index.ts';

/** The ways out of a game, which are open at any question. */
export function Departures({ onInput }: { onInput: (input: Input) => void }) {
  const {
    game: { state },
    voice,
  } = useScene();
  const button = (input: TableIntervention) => (
    <Button disabled={tableRefusal(state, input) !== null} onClick={() => onInput(input)}>
      {describeInput(voice, input, null)}
    </Button>
  );
  return (
    <>
      {state.order.map((player) => (
        <Row key={player}>
          {button({ type: 'concede', player })}
          {state.format.name === 'endless' && button({ type: 'leave', player })}
        </Row>
      ))}
      <Row>{button({ type: 'agree' })}</Row>
    </>
  );
}
