import { msg, ZONES } from '../../text/index.ts';
import { Sentences } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

const TEXT = {
  spell: msg('{player} announces {card}.', '{player} kündigt {card} an.'),
  ability: msg('{player} announces an ability of {card}.', '{player} kündigt eine Fähigkeit von {card} an.'),
};

export function AnnouncePanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="announce">
      {({ cast: { proposal, refused }, voice: { t, name } }) => {
        const isSpell = proposal.action === 'spell';
        const said = t(isSpell ? TEXT.spell : TEXT.ability, {
          player: name(proposal.player),
          card: name(proposal.source),
        });
        const hasMoved = isSpell && refused?.state !== 'announce';
        return <Sentences>{hasMoved ? [said, `${t(ZONES[proposal.from])} → ${t(ZONES.stack)}`] : [said]}</Sentences>;
      }}
    </StepFrame>
  );
}
