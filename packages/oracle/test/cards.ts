import { COLORS, combineSources, lazyCardSource, nameTable } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { duel as duelWith } from '../../engine/test/duel.ts';
import { compileCard } from '../src/compile.ts';

export { at, having } from '../../engine/test/duel.ts';

const HEADING =
  /^(?<name>.+?) (?:(?<cost>\{\S+\})|-) (?<types>.+?)(?: (?<power>\S+)\/(?<toughness>\S+)| (?<loyalty>\d+))?$/;

const compiled = new Map();

/** A new one for each game, as the engine keeps what it has read from a source and tests reuse names. */
function cardsSoFar() {
  const own = new Map(compiled);
  const get = (name) => own.get(name);
  return combineSources(
    lazyCardSource(get, () => nameTable([])),
    starterCards,
  );
}

/** One face, from a heading such as `Bear {1}{G} Creature — Bear 2/2`, `Cave - Land` or `Sage {2} Planeswalker 3`. */
export function face(heading, ...lines) {
  const { name, cost = '', types, power, toughness, loyalty } = HEADING.exec(heading).groups;
  const colors = COLORS.filter((color) => cost.includes(color));
  return { name, mana_cost: cost, type_line: types, oracle_text: lines.join('\n'), colors, power, toughness, loyalty };
}

/** Compiles a card for the duels that follow, and gives its name. All of its text must be read. */
export function cardOf(layout, ...faces) {
  const name = faces.map((each) => each.name).join(' // ');
  const result = compileCard({ name, layout, card_faces: faces });
  if (result.unread.length > 0) throw new Error(`Unread: ${result.unread.join('\n')}`);
  compiled.set(name, result);
  return name;
}

export const card = (heading, ...lines) => cardOf('normal', face(heading, ...lines));

/** Ana against Ben, with the compiled cards and the starter cards. */
export const duel = (ana, ben) => duelWith(ana, ben, cardsSoFar());
