import type { CardSource } from '@uhrwerk/engine';
import { Failed } from '../run/failure.ts';
import { recordsOf, setupOf } from '../run/setup.ts';
import type { Path, Scenario } from '../scenario.ts';
import { scenarioSchema } from './schema.ts';
import { Problem, YamlFile } from './yaml.ts';

export type Reading =
  | { readonly ok: true; readonly scenario: Scenario; lineOf(path: Path): number }
  | { readonly ok: false; readonly problem: { readonly line: number; readonly message: string } };

/**
 * Reads a file's text, and reports the first thing that is wrong with it. No name is checked without `cards`, nor
 * where the file brings records along, which have yet to be compiled.
 */
export function readScenario(text: string, cards?: CardSource): Reading {
  try {
    const file = new YamlFile(text.replace(/\r\n?/g, '\n'));
    const [issue] = scenarioSchema.safeParse(file.data).error?.issues ?? [];
    if (issue) throw new Problem(file.lineOf(issue.path as Path), issue.message);
    // The data and not zod's copy of it, because the order of a player's keys is the order of listing.
    const scenario = file.data as Scenario;
    if (cards && recordsOf(scenario).length === 0) checkNames(scenario, cards, file);
    return { ok: true, scenario, lineOf: (path) => file.lineOf(path) };
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    return { ok: false, problem: { line: thrown.line, message: thrown.message } };
  }
}

function checkNames(scenario: Scenario, cards: CardSource, file: YamlFile): void {
  try {
    setupOf(scenario, cards);
  } catch (thrown) {
    throw thrown instanceof Failed ? new Problem(file.lineOf(thrown.failure.path), thrown.message) : thrown;
  }
}
