import { type CardSource, type GameState, gameMachine, type Refusal, type TraceEntry } from '@uhrwerk/engine';
import type { Playback, PlayedEntry } from '@uhrwerk/scenario';
import { describeInput, describeNote, describeRefusal, describeTotal, isWorthTelling, voiceOf } from '@uhrwerk/ui/text';
import { shown } from './result.ts';

type Microstep = TraceEntry<GameState>;

function refusalSentence(refusal: Refusal, state: GameState, cards: CardSource): string {
  const where = [refusal.step && `step ${refusal.step}`, refusal.rule && `rule ${refusal.rule}`]
    .filter(Boolean)
    .join(', ');
  return describeRefusal(voiceOf('en', { state, cards }), refusal) + (where ? ` (${where})` : '');
}

/** Why the last action that was played was refused. */
export function reasonOf({ match, steps }: Playback): string {
  const last = steps.at(-1);
  if (!match || !last?.refusal) return '';
  const trace = last.exchanges.at(-1)?.outcome.trace ?? [];
  const moment = trace.find(({ refusal }) => refusal !== null) ?? trace.at(-1);
  return refusalSentence(last.refusal, moment?.state ?? match.state, match.table().cards);
}

/** Each state that the charts went through for one entry, with its rule and what happened there. */
export function traceOf(step: PlayedEntry, line: number, cards: CardSource): string[] {
  const [verb, object] = Object.entries(step.entry)[0] ?? [];
  return [`  line ${line}: ${verb}${verb === 'expect' ? '' : `: ${shown(object)}`}`, ...linesOf(step, cards)];
}

function linesOf({ exchanges }: PlayedEntry, cards: CardSource): string[] {
  const rows: { position: string; sentences: string[] }[] = [];
  for (const { input, table, before, outcome } of exchanges) {
    const asked = before[table];
    if (asked && input.type !== 'answer') {
      if (rows.length === 0) rows.push({ position: asked.position, sentences: [] });
      rows.at(-1)?.sentences.push(describeInput(voiceOf('en', { state: asked.state, cards }), input, asked.question));
    }
    for (const [index, microstep] of outcome.trace.entries()) {
      if (rows.at(-1)?.position !== microstep.position) rows.push({ position: microstep.position, sentences: [] });
      rows.at(-1)?.sentences.push(...sentencesOf(microstep, outcome.trace[index + 1], cards));
    }
  }
  return rows.flatMap(({ position, sentences: [first = '', ...more] }) => {
    const label = `    ${ruleOf(position).padEnd(7)} ${position.padEnd(22)} `;
    return [(label + first).trimEnd(), ...more.map((sentence) => ' '.repeat(label.length) + sentence)];
  });
}

function sentencesOf(
  { position, state, notes, refusal }: Microstep,
  next: Microstep | undefined,
  cards: CardSource,
): string[] {
  const voice = voiceOf('en', { state, cards });
  const sentences = notes.filter(isWorthTelling).map((note) => describeNote(voice, note));
  if (position === 'casting.cost' && next?.position !== position) sentences.push(...describeTotal(voice, state));
  return refusal ? [...sentences, `Refused: ${refusalSentence(refusal, state, cards)}`] : sentences;
}

const ruleOf = (position: string): string => gameMachine.getStateNodeById(position).meta?.rule ?? '';
