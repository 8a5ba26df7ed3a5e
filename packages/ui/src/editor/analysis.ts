import type { CardSource } from '@uhrwerk/engine';
import { readScenario } from '@uhrwerk/scenario/read';
import { playScenario, type Scenario } from '@uhrwerk/scenario/run';
import { writeValue } from '@uhrwerk/scenario/write';
import { useEffect, useMemo, useState } from 'react';
import { useLocale } from '../base/locale.tsx';
import { cardsFor } from '../pool/cards-for.ts';
import { fileMessage } from '../text/file-messages.ts';
import { msg, translate } from '../text/index.ts';

const SIDES = msg('Expected {expected}, actual {actual}.', 'Erwartet {expected}, tatsächlich {actual}.');
export const LINE = msg('Line {line}:', 'Zeile {line}:');

export interface Finding {
  readonly line: number;
  /** In the user's language. */
  readonly message: string;
  /** After an `error` there is no game. After a `warning` the script stops early. */
  readonly severity: 'error' | 'warning';
}

export interface Analysis {
  /** `null` while the text is no scenario. */
  readonly scenario: Scenario | null;
  /** With those that the scenario carries. */
  readonly cards: CardSource;
  readonly finding: Finding | null;
  /** The finding is still that of an earlier text. */
  readonly isStale: boolean;
}

/** In milliseconds: the script is played only in a pause of typing. */
const PAUSE = 200;
/** The rest of a long game would hold up typing. If it stops early, the bench says where. */
const ENTRIES_TRIED = 60;

/** Text that is not automated fails a `test`. On the `bench` the game stops for the judge instead. */
export function useAnalysis(text: string, known: CardSource, purpose: 'bench' | 'test'): Analysis {
  const locale = useLocale();
  const reading = useMemo(() => readScenario(text), [text]);
  const [played, setPlayed] = useState<Pick<Analysis, 'cards' | 'finding'> & { of?: Scenario }>({
    cards: known,
    finding: null,
  });
  useEffect(() => {
    if (!reading.ok) return;
    const { scenario, lineOf } = reading;
    let isCurrent = true;
    async function play() {
      const cards = await cardsFor(scenario).catch((error: Error) => error);
      if (!isCurrent) return;
      if (cards instanceof Error) {
        return setPlayed({
          of: scenario,
          cards: known,
          finding: { line: lineOf(['cards']), message: cards.message, severity: 'error' },
        });
      }
      const { match, failure } = playScenario(
        purpose === 'test' ? scenario : { ...scenario, script: scenario.script?.slice(0, ENTRIES_TRIED) },
        cards,
      );
      if (!failure || (failure.kind === 'unautomated' && purpose === 'bench'))
        return setPlayed({ of: scenario, cards, finding: null });
      const { path, expected, actual } = failure;
      const sides =
        expected === undefined
          ? ''
          : translate(locale, SIDES, { expected: writeValue(expected), actual: writeValue(actual) });
      const message = `${fileMessage(locale, failure.message)} ${sides}`.trim();
      setPlayed({
        of: scenario,
        cards,
        finding: { line: lineOf(path), message, severity: match ? 'warning' : 'error' },
      });
    }
    const timer = setTimeout(() => void play(), PAUSE);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [reading, known, purpose, locale]);
  return useMemo(
    () =>
      reading.ok
        ? { ...played, scenario: reading.scenario, isStale: played.of !== reading.scenario }
        : {
            cards: played.cards,
            scenario: null,
            finding: {
              line: reading.problem.line,
              message: fileMessage(locale, reading.problem.message),
              severity: 'error',
            },
            isStale: false,
          },
    [reading, played, locale],
  );
}
