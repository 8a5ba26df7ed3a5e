import type { Question } from '../../run/questions.ts';
import type { EntityId } from '../../state/ids.ts';
import type { View } from '../view.ts';
import { valueOfScript, valueOfTarget } from './appraisal.ts';
import { isCreature, isLand, powerOf, ranked, sum, worthOf } from './worth.ts';

/** The best targets for each slot, and what they are worth together. `null` if it finds no legal set. */
export function bestTargets(
  view: View,
  { source, slots }: Question<'targets'>,
): { targets: EntityId[][]; value: number } | null {
  const spell = source === null ? null : view.object(source);
  if (!spell) return null;
  const specs = spell.parts.flatMap(({ script }) =>
    (script.targets ?? []).map((spec, index) => ({ script, spec, index })),
  );
  const targets: EntityId[][] = [];
  let value = 0;
  for (const [slot, { candidates, apartFrom, min, max }] of slots.entries()) {
    const aim = specs[slot];
    const open = candidates.filter((id) => !apartFrom.some((earlier) => targets[earlier]?.includes(id)));
    if (!aim || open.length < min) return null;
    const gainOf = (id: EntityId) => valueOfTarget(view, spell.face, aim.script, aim.index, id);
    // What is divided does most in one place.
    const most = aim.spec.divide === undefined ? max : Math.max(min, 1);
    const chosen = ranked(open, gainOf).filter((id, rank) => rank < min || (rank < most && gainOf(id) > 0));
    targets.push(chosen);
    value += sum(chosen.map(gainOf));
  }
  return { targets, value };
}

export function bestModes(view: View, { source, legal, min, suggested }: Question<'modes'>): readonly number[] {
  const spell = source === null ? null : view.object(source);
  const body = spell?.face.abilities.find((ability) => ability.kind === 'spell')?.body;
  if (!spell || !body || !('modes' in body) || legal.length < min) return suggested;
  const best = ranked(legal, (mode) => valueOfScript(view, spell.id, spell.face, body.modes[mode] ?? { effects: [] }));
  return best.slice(0, Math.max(min, 1)).sort((a, b) => a - b);
}

const ENOUGH_LANDS = 5;

export function bestCards(
  view: View,
  { purpose, candidates, min, max, suggested }: Question<'cards'>,
): readonly EntityId[] {
  const lands = [...view.permanents(view.player), ...view.cards('hand')].filter(isLand).length;
  const useOf = (id: EntityId): number => {
    const object = view.object(id);
    if (!object) return 0;
    if (isLand(object) && object.zone !== 'battlefield') return lands < ENOUGH_LANDS ? 20 : 0;
    return worthOf(object);
  };
  const best = ranked(candidates, useOf);
  switch (purpose) {
    case 'search':
    case 'choose':
    case 'cast':
    case 'copy':
    case 'keepLegend':
      return best.slice(0, max);
    case 'scry':
    case 'surveil':
      return best.reverse().filter((id, rank) => rank < min || (rank < max && useOf(id) === 0));
    case 'enchant':
    case 'libraryOrder':
      return suggested;
    default:
      return best.reverse().slice(0, min);
  }
}

export function wantsMulligan(view: View, { taken }: Question<'mulligan'>): boolean {
  const lands = view.cards('hand').filter(isLand).length;
  const isInPlay = view.permanents(view.player).some(isLand);
  return taken < 2 && (lands > 5 || (lands < 2 && !isInPlay));
}

/** U3: faces the neighbour who is easier to beat. */
export function wantsReversal(view: View): boolean {
  const { present, direction, seats } = view.table;
  const ahead = direction === 'left' ? 1 : -1;
  const strengthAt = (offset: number): number => {
    const player = present.at((present.indexOf(view.player) + offset) % present.length) ?? view.player;
    return (seats[player]?.life ?? 0) + 3 * sum(view.permanents(player).filter(isCreature).map(powerOf));
  };
  return strengthAt(-ahead) < strengthAt(ahead);
}
