import { Sentences, told } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

export function TargetsPanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="targets">
      {({ voice, notes }) => <Sentences>{told(voice, notes)}</Sentences>}
    </StepFrame>
  );
}
