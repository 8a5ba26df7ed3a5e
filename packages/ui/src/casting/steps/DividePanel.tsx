import { describeTargets } from '../../stack/targets.ts';
import { spellOf } from '../progress.ts';
import { Sentences } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

export function DividePanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="divide">
      {(step) => {
        const spell = spellOf(step.cast, step);
        return spell && <Sentences>{describeTargets(step.voice, spell)}</Sentences>;
      }}
    </StepFrame>
  );
}
