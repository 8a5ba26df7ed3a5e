import type { EntityId } from '@uhrwerk/engine';
import { Gavel } from 'lucide-react';
import { use } from 'react';
import { Button } from '../base/Button.tsx';
import { useScene } from '../base/scene.tsx';
import { ShellContext } from '../debugger/shell.ts';
import { msg } from '../text/index.ts';

export const BY_HAND = msg('Change by hand', 'Von Hand ändern');

/** Without a subject it is only its icon. */
export function JudgeButton({ subject, onClick }: { subject?: EntityId; onClick?: () => void }) {
  const { game, voice } = useScene();
  const shell = use(ShellContext);
  const label = voice.t(BY_HAND);
  function open() {
    onClick?.();
    shell?.show('judge', subject?.toString());
  }
  const isIcon = subject === undefined;
  return (
    shell && (
      <Button
        tone={isIcon ? 'quiet' : 'plain'}
        aria-label={label}
        title={label}
        disabled={!!game.state.result}
        onClick={open}
      >
        <Gavel /> {!isIcon && label}
      </Button>
    )
  );
}
