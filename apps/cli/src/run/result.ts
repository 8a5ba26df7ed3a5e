import type { CardSource } from '@uhrwerk/engine';
import { playScenario, readScenario } from '@uhrwerk/scenario';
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
  };
  readonly trace?: readonly string[];
}

/** The sentences are loaded only if there is something to tell. */
const narration = () => import('./narration.ts');

export async function runFile(file: string, cards: CardSource, withTrace: boolean): Promise<Result> {
  let text: string;
  try {
    text = readText(file);
  } catch (error) {
    return { file, ok: false, unautomated: [], failure: { line: 1, message: messageOf(error) } };
  }
  const reading = readScenario(text, cards);
  if (!reading.ok) return { file, ok: false, unautomated: [], failure: reading.problem };

  const playback = playScenario(reading.scenario, await cardsFor(reading.scenario, cards));
  const { failure, unautomated } = playback;
  const result = {
    file,
    ok: failure === null,
    title: reading.scenario.title,
    unautomated,
    ...(withTrace && { trace: (await narration()).traceOf(playback, reading.lineOf) }),
  };
  if (!failure) return result;
  const { path, expected, actual } = failure;
  const subject = failure.kind === 'expectation' ? path.slice(2).filter((key) => key !== 'expect') : [];
  const reason = failure.refusal ? ` ${(await narration()).reasonOf(playback)}` : '';
  const message = subject.length > 0 ? `${subject.join(' > ')} is not as expected.` : failure.message + reason;
  return { ...result, failure: { line: reading.lineOf(path), message, expected, actual } };
}

export function describeResult({ file, title, failure, trace = [] }: Result): string {
  const lines = [`${failure ? 'FAIL' : 'ok  '} ${file}${title ? `  ${title.trim()}` : ''}`, ...trace];
  if (failure) lines.push(`     ${file}:${failure.line}: ${failure.message}`);
  if (failure?.expected !== undefined) {
    lines.push(`       expected: ${shown(failure.expected)}`, `       actual:   ${shown(failure.actual)}`);
  }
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
