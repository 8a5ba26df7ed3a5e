import type { Body } from '../../cards/abilities.ts';
import type { Face } from '../../cards/card.ts';
import type { Cost } from '../../cards/costs.ts';
import { colorsOfMana } from '../../mana/symbols.ts';
import type { PriorityOption } from '../../run/questions.ts';
import type { SeenObject, View } from '../view.ts';
import { valueOfScript } from './appraisal.ts';
import { isLand, sum, worthOf } from './worth.ts';

/** What an instant or sorcery has to achieve to be worth its card. */
const CARD = 1.7;
const LAND_DROP = 1000;

/** Positive if the action is better than passing. */
export function valueOfAction(view: View, { action, manaAbility }: PriorityOption): number {
  const object = view.object(action.card);
  if (!object || manaAbility) return 0;
  if (action.type === 'activate') return valueOfAbility(view, object, action.ability ?? 0);
  const face = (action.face !== undefined && object.card?.faces[action.face]) || object.face;
  return action.type === 'play' ? LAND_DROP + needFor(view, face) : valueOfSpell(view, object, face);
}

/** Prefers a land for the colours in hand, and of a kind that is not yet on the battlefield. */
function needFor(view: View, land: Face): number {
  const makes = colorsOfMana(JSON.stringify(land.abilities).match(/\{.\}/g)?.join('') ?? '');
  const wanted = view.cards('hand').filter(({ face }) => face.colors.some((color) => makes.includes(color))).length;
  const alike = view.permanents(view.player).filter((each) => isLand(each) && each.face.name === land.name).length;
  return (1 + wanted) / (1 + 3 * alike);
}

function valueOfSpell(view: View, card: SeenObject, face: Face): number {
  const bodies = face.abilities.flatMap((ability) => (ability.kind === 'spell' ? [ability.body] : []));
  if (bodies.length > 0) return sum(bodies.map((body) => valueOfBody(view, card, body))) - CARD;
  const enchant = face.abilities.find((ability) => ability.kind === 'enchant');
  if (!enchant) return 3 + 2 * card.manaValue;
  return valueOfScript(view, card.id, face, { targets: [{ among: enchant.among }], effects: [] });
}

function valueOfAbility(view: View, source: SeenObject, index: number): number {
  const ability = view.activatedAbilities(source.id)[index];
  if (!ability || (ability.keyword === 'equip' && source.attachedTo !== null)) return 0;
  const gain = valueOfBody(view, source, ability.body) - sum(ability.cost.map((cost) => priceOf(cost, source)));
  // Abilities get the mana that spells leave over.
  return gain / 10;
}

function valueOfBody(view: View, source: SeenObject, body: Body): number {
  const scripts = 'modes' in body ? body.modes : [body];
  return Math.max(...scripts.map((script) => valueOfScript(view, source.id, source.face, script)));
}

function priceOf(cost: Cost, source: SeenObject): number {
  if (cost.kind === 'life') return 2;
  if (cost.kind !== 'objects' || cost.action === 'tap' || cost.action === 'reveal') return 0.2;
  return cost.filter.is === 'self' ? Math.min(worthOf(source), source.zone === 'hand' ? 4 : 20) : 5;
}
