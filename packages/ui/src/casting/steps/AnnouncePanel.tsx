import { ZONES } from '../../text/index.ts';
import { ANNOUNCED } from '../progress.ts';
import { Sentences } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

export function AnnouncePanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="announce">
      {({ cast: { proposal, refused }, voice: { t, name } }) => {
        const isSpell = proposal.action === 'spell';
        const said = t(ANNOUNCED, {
          action: proposal.action,
          player: name(proposal.player),
          card: name(proposal.source),
        });
        const hasMoved = isSpell && refused?.state !== 'announce';
        return <Sentences>{hasMoved ? [said, `${t(ZONES[proposal.from])} → ${t(ZONES.stack)}`] : [said]}</Sentences>;
      }}
    </StepFrame>
  );
}
