import type { CardSource } from '@uhrwerk/engine';
import { type Check, checksOf, withChecks } from '@uhrwerk/scenario/record';
import { playScenario, type Scenario } from '@uhrwerk/scenario/run';
import { writeScenario, writeValue } from '@uhrwerk/scenario/write';
import { parse } from 'yaml';

/** A check as it stands in the form. */
export interface Row extends Check {
  readonly label: string;
  readonly isTicked: boolean;
  /** The value, or its correction. */
  readonly typed: string;
}

export const shown = (value: unknown): string => (typeof value === 'string' ? value : writeValue(value));

/** A game's script, and all that a test could check of it. What the script has brought about is ticked. */
export function testOf({ timeline, predict, topic, ...game }: Scenario, cards: CardSource) {
  const playback = playScenario(game, cards);
  // A script that ends in a failed expectation gets a new one in its place.
  const [, index, key] = playback.failure?.path ?? [];
  const script = key === 'expect' ? game.script?.slice(0, Number(index)) : game.script;
  const rows = checksOf(playback).map((check): Row => {
    const [action] = Object.entries(script?.[check.entry ?? -1] ?? {});
    const label = [...(action ? [action.join(' ')] : []), ...check.keys].join(' › ');
    return { ...check, label, isTicked: check.isNews, typed: shown(check.value) };
  });
  return { base: { ...game, script }, rows };
}

/** What is no YAML goes in as text, and the reader then says what it expected there. */
function correctionOf({ value, typed }: Row): unknown {
  try {
    return typeof value === 'string' && !/^(\[|true$|false$)/.test(typed)
      ? typed.trim()
      : parse(typed, { logLevel: 'error' });
  } catch {
    return typed;
  }
}

export function testText(base: Scenario, rows: readonly Row[]): string {
  const isAsItWas = (row: Row) => row.typed === shown(row.value);
  const checks = rows
    .filter(({ isTicked }) => isTicked)
    .map((row) => (isAsItWas(row) ? row : { ...row, value: correctionOf(row) }));
  return writeScenario(withChecks(base, checks));
}
