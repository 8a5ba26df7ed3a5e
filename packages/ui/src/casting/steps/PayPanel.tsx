import { describeCosts, describePaid, msg } from '../../text/index.ts';
import { spellOf } from '../progress.ts';
import { Sentences, told } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

const UNPAID = msg('Still open: {costs}.', 'Noch offen: {costs}.');

export function PayPanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="pay">
      {(step) => {
        const { voice, notes } = step;
        const { unpaid } = step.cast.proposal;
        const payments = spellOf(step.cast, step)?.payments ?? [];
        const isOpen = unpaid.length > 0 && !step.cast.visits.cast;
        return (
          <Sentences>
            {[
              ...payments.map((payment) => describePaid(voice, payment)),
              ...told(
                voice,
                notes.filter(({ kind }) => kind === 'triggered'),
              ),
              ...(isOpen ? [voice.t(UNPAID, { costs: describeCosts(voice, unpaid) })] : []),
            ]}
          </Sentences>
        );
      }}
    </StepFrame>
  );
}
