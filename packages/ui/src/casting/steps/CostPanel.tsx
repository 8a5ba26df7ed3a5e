import { Ledger } from '../Ledger.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

export function CostPanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="cost">
      {({ cast: { proposal }, voice }) => proposal.ledger && <Ledger ledger={proposal.ledger} voice={voice} />}
    </StepFrame>
  );
}
