import { characteristicsOf } from '@uhrwerk/engine';
import { modeTexts } from '../../card/frame.ts';
import { spellOf } from '../progress.ts';
import { Sentences, told } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

export function ChoosePanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="choose">
      {(step) => {
        const texts = modeTexts(
          step.voice.locale,
          step.game.cards,
          characteristicsOf(step.game, step.cast.proposal.object),
        );
        const modes = spellOf(step.cast, step)?.modes.flatMap((mode) => texts[mode] ?? []) ?? [];
        return <Sentences>{[...told(step.voice, step.notes), ...modes]}</Sentences>;
      }}
    </StepFrame>
  );
}
