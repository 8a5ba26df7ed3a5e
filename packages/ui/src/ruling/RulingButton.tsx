import { ScrollText } from 'lucide-react';
import { use } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { ShellContext } from '../debugger/shell.ts';
import { msg } from '../text/index.ts';

export const RULING = msg('The ruling as text', 'Das Ruling als Text');
const AS_TEXT = msg('As text', 'Als Text');

export function RulingButton() {
  const t = useTranslate();
  const shell = use(ShellContext);
  return (
    shell && (
      <Button tone="quiet" aria-label={t(AS_TEXT)} title={t(RULING)} onClick={() => shell.show('ruling')}>
        <ScrollText />
      </Button>
    )
  );
}
