import { toFragment } from '@uhrwerk/scenario/link';
import type { Scenario } from '@uhrwerk/scenario/run';
import { useEffect, useState } from 'react';
import { useShell } from '../debugger/shell.ts';
import { download } from '../storage/download.ts';
import { scenarioOf } from '../storage/scenario-of.ts';
import { Share } from './Share.tsx';

/** The address of this page with the scenario in it: `undefined` while it is being packed. */
function useLink(scenario: Scenario): string | null | undefined {
  const [made, setMade] = useState<{ scenario: Scenario; link: string | null }>();
  useEffect(() => {
    void toFragment(scenario).then((fragment) => {
      setMade({ scenario, link: fragment && location.origin + location.pathname + fragment });
    });
  }, [scenario]);
  return made?.scenario === scenario ? made.link : undefined;
}

export default function ShareTool() {
  const { session } = useShell();
  const [scenario] = useState(() => scenarioOf(session));
  const link = useLink(scenario);
  return link !== undefined && <Share link={link} onDownload={() => void download(scenario)} />;
}
