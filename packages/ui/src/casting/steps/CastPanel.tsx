import { msg } from '../../text/index.ts';
import { Ledger } from '../Ledger.tsx';
import { Sentences, told } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

const WAITING = msg('To go on the stack above it: {sources}.', 'Darüber kommt auf den Stapel: {sources}.');

/** The ending. It repeats the ledger, because a cast in one click lands here. */
export function CastPanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="cast">
      {({ cast: { proposal }, game, notes, voice }) => {
        const sources = game.state.triggers.map(({ scope }) => scope.self);
        const waiting = sources.length > 0 ? [voice.t(WAITING, { sources: voice.names(sources) })] : [];
        return (
          <>
            <Sentences>{[...told(voice, notes), ...waiting]}</Sentences>
            {proposal.ledger && <Ledger ledger={proposal.ledger} voice={voice} />}
          </>
        );
      }}
    </StepFrame>
  );
}
