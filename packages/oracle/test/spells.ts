import { card, duel } from './cards.ts';

let made = 0;

/** A creature without text, such as `body('Bruin', '2/2')`. */
export const body = (name, size = '2/2', type = 'Beast', ...lines) =>
  card(`${name} {1}{G} Creature — ${type} ${size}`, ...lines);

export const bear = body('Bruin');
export const ox = body('Oxen', '3/5');
export const bird = body('Finch', '1/1', 'Bird', 'Flying');
export const relic = card('Trinket {1} Artifact');

/** An instant with this text, in which `~` is its name. */
export function spell(...lines) {
  const name = `Spell${++made}`;
  return card(`${name} {1} Instant`, ...lines.map((line) => line.replaceAll('~', name)));
}

/** Ana casts an instant with this text, and it resolves. */
export function resolved(text, answers = {}, ana = {}, ben = {}) {
  const name = spell(...text.split('\n'));
  return duel({ ...ana, hand: [name, ...(ana.hand ?? [])] }, ben).play(name, answers);
}

/** Ana's graveyard without the instant that has just resolved. */
export const buried = (game) => game.cards('Ana', 'graveyard').filter((name) => !name.startsWith('Spell'));
