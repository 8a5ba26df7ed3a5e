import { type Note, playerAt } from '@uhrwerk/engine';
import { msg } from '../../text/index.ts';
import { Sentences, told } from '../Sentences.tsx';
import { StepFrame, type StepProps } from './StepFrame.tsx';

const TEXT = {
  balance: msg('To pay: {owed}. In the pool: {pool}.', 'Zu zahlen: {owed}. Im Vorrat: {pool}.'),
  nothing: msg('nothing', 'nichts'),
};

/** That a land is tapped goes without saying once it has added its mana. */
const matters = (note: Note): boolean =>
  note.kind === 'event' ? !['tap', 'activate'].includes(note.event.type) : note.kind !== 'answer';

export function ManaPanel({ cast }: StepProps) {
  return (
    <StepFrame cast={cast} state="mana">
      {({ cast: { proposal }, game, notes, voice }) => {
        const pool =
          playerAt(game, proposal.player)
            .pool.map(({ type }) => `{${type}}`)
            .join('') || voice.t(TEXT.nothing);
        const balance = voice.t(TEXT.balance, { owed: proposal.ledger?.mana ?? '{0}', pool });
        return <Sentences>{[...told(voice, notes.filter(matters)), balance]}</Sentences>;
      }}
    </StepFrame>
  );
}
