import { characteristicsOf } from '@uhrwerk/engine';
import { typeLine } from '../../card/frame.ts';
import { msg } from '../../text/index.ts';
import { LEGAL } from '../progress.ts';
import { Sentences } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

const PROPOSED = msg('As proposed, {card} is: {type}.', 'So vorgeschlagen ist {card}: {type}.');

export function LegalityPanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="legality">
      {({ cast: { proposal, refused }, game, voice: { t, name, locale } }) => {
        const type = typeLine(locale, characteristicsOf(game, proposal.object));
        const proposed = proposal.action === 'spell' ? [t(PROPOSED, { card: name(proposal.object), type })] : [];
        return <Sentences>{refused?.state === 'legality' ? proposed : [...proposed, t(LEGAL)]}</Sentences>;
      }}
    </StepFrame>
  );
}
