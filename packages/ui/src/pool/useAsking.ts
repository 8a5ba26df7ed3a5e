import { SourceError } from '@uhrwerk/oracle/sources';
import { useCallback, useState } from 'react';
import { useTranslate } from '../base/locale.tsx';
import { describeSourceProblem } from '../text/sources.ts';

/** A request to another host: whether it is under way, and a sentence if it has failed. */
export function useAsking() {
  const t = useTranslate();
  const [state, setState] = useState<'asking' | SourceError | null>(null);
  const ask = useCallback(async <Result>(request: () => Promise<Result>): Promise<Result | undefined> => {
    setState('asking');
    try {
      const result = await request();
      setState(null);
      return result;
    } catch (error) {
      setState(error instanceof SourceError ? error : new SourceError('unreachable'));
      return undefined;
    }
  }, []);
  const problem = state instanceof SourceError ? describeSourceProblem(t, state, navigator.onLine) : null;
  return { ask, isAsking: state === 'asking', problem };
}
