import { FORMAT_VERSION, type Scenario } from '../scenario.ts';
import { card } from './card-schema.ts';
import * as is from './parts.ts';
import { script } from './script-schema.ts';
import { format, players, turn } from './setup-schema.ts';
import { timeline } from './timeline-schema.ts';

const predict = is.map({ question: is.text, right: is.text, wrong: is.list(is.text) });

const optionalKeys: Record<Exclude<keyof Scenario, 'players'>, is.Schema> = {
  version: is.whole(1, FORMAT_VERSION),
  title: is.text,
  note: is.text,
  predict,
  de: is.map({}, { title: is.text, note: is.text, predict }),
  topic: is.text,
  rules: is.list(is.text),
  source: is.text,
  seed: is.such('a whole number', Number.isSafeInteger),
  format,
  cards: is.list(card),
  turn,
  script,
  timeline,
};

const current = is.map({ players }, optionalKeys);

export const scenarioSchema = is.depending((value) => {
  if (!is.isMap(value)) return is.such('a scenario, with keys such as "players" and "script"', () => false);
  if (typeof value.version !== 'number' || value.version <= FORMAT_VERSION) return current;
  return is.wrong(`This file is of version ${value.version}, which needs a later Uhrwerk.`, ['version']);
});
