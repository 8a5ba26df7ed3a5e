import { useMemo, useState } from 'react';
import { useTranslate } from '../base/locale.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { useShell } from '../debugger/shell.ts';
import { openText } from '../editor/open-text.ts';
import { lineOf } from '../storage/scenario-of.ts';
import { msg } from '../text/index.ts';
import { Export } from './Export.tsx';

const TEXT = {
  extent: msg('How much of the game', 'Wie viel vom Spiel'),
  cursor: msg('Up to here', 'Bis hierher'),
  tip: msg('To the end', 'Bis zum Ende'),
};

export default function ExportTool() {
  const t = useTranslate();
  const shell = useShell();
  const { session } = shell;
  const isMidway = session.view().cursor.move.depth > 0 && !session.isAtTip;
  const [upTo, setUpTo] = useState<'cursor' | 'tip'>(isMidway ? 'cursor' : 'tip');
  const game = useMemo(() => lineOf(session, upTo), [session, upTo]);
  const extents = (['cursor', 'tip'] as const).map((each) => [each, t(TEXT[each])] as const);
  return (
    <Export game={game} cards={session.cards} onOpen={(text) => void openText(shell, text)}>
      {isMidway && <Segmented label={t(TEXT.extent)} value={upTo} options={extents} onChange={setUpTo} />}
    </Export>
  );
}
