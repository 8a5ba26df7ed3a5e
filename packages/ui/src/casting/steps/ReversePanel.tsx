import { msg } from '../../text/index.ts';
import { Sentences } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

const AS_BEFORE = msg(
  'The game is as it was before {card} was announced.',
  'Das Spiel ist wie vor der Ankündigung von {card}.',
);

export function ReversePanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="reverse">
      {({ cast: { proposal }, voice: { t, name } }) => (
        <Sentences>{[t(AS_BEFORE, { card: name(proposal.source) })]}</Sentences>
      )}
    </StepFrame>
  );
}
