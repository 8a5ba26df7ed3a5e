import type { CardSource } from '@uhrwerk/engine';
import { carryingCards, playScenario, readScenario, toFragment } from '@uhrwerk/scenario';
import { cardsFor } from '../cards/load.ts';
import { readText } from '../files.ts';
import { messageOf } from '../terminal.ts';

export interface Result {
  readonly file: string;
  readonly ok: boolean;
  readonly title?: string | undefined;
  readonly unautomated: readonly string[];
  readonly failure?: {
    readonly line: number;
    readonly message: string;
    readonly expected?: unknown;
    readonly actual?: unknown;
    /** Opens the scenario in the debugger, where it stops at the failure. */
    readonly link?: string | undefined;
  };
  readonly trace?: readonly string[];
}

export interface Reporting {
  readonly trace?: boolean;
  /** The debugger's address. */
  readonly site: string;
}

/** The sentences are loaded only if there is something to tell. */
const narration = () => import('./narration.ts');

export async function runFile(file: string, cards: CardSource, { trace, site }: Reporting): Promise<Result> {
  let text: string;
  try {
    text = readText(file);
  } catch (error) {
    return { file, ok: false, unautomated: [], failure: { line: 1, message: messageOf(error) } };
  }
  const reading = readScenario(text, cards);
  if (!reading.ok) return { file, ok: false, unautomated: [], failure: reading.problem };

  const narrator = trace ? await narration() : null;
  const traces: string[][] = [];
  const playback = playScenario(reading.scenario, await cardsFor(reading.scenario, cards), {
    onStep(step, match) {
      if (narrator) traces.push(narrator.traceOf(step, reading.lineOf(['script', step.index]), match.table().cards));
    },
  });
  const { failure, unautomated } = playback;
  const result = {
    file,
    ok: failure === null,
    title: reading.scenario.title,
    unautomated,
    ...(trace && { trace: traces.flat() }),
  };
  if (!failure) return result;
  const { path, expected, actual } = failure;
  const subject = failure.kind === 'expectation' ? path.slice(2).filter((key) => key !== 'expect') : [];
  const reason = failure.refusal ? ` ${(await narration()).reasonOf(playback)}` : '';
  const message = subject.length > 0 ? `${subject.join(' > ')} is not as expected.` : failure.message + reason;
  const fragment = playback.match && (await toFragment(carryingCards(reading.scenario, playback.match.table().cards)));
  const link = fragment ? new URL(fragment, site).href : undefined;
  return { ...result, failure: { line: reading.lineOf(path), message, expected, actual, link } };
}

export function describeResult({ file, title, failure, trace = [] }: Result): string {
  const lines = [`${failure ? 'FAIL' : 'ok  '} ${file}${title ? `  ${title.trim()}` : ''}`, ...trace];
  if (failure) lines.push(`     ${file}:${failure.line}: ${failure.message}`);
  if (failure?.expected !== undefined) {
    lines.push(`       expected: ${shown(failure.expected)}`, `       actual:   ${shown(failure.actual)}`);
  }
  if (failure?.link) lines.push(`       debug:    ${failure.link}`);
  return lines.join('\n');
}

/** As a scenario file would have it. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return /^$|[,:{]/.test(value) ? JSON.stringify(value) : value;
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value ?? 'none');
  return `{${Object.entries(value)
    .map(([key, inner]) => `${shown(key)}: ${shown(inner)}`)
    .join(', ')}}`;
}
