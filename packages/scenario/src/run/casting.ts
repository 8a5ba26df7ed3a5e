import {
  type Answer,
  activatedAbilitiesOf,
  BASIC_LAND_TYPES,
  type CastingStep,
  characteristicsOf,
  formatMana,
  type Game,
  type ManaAnswer,
  type ManaSymbols,
  type ObjectId,
  objectAt,
  type PayAnswer,
  type Proposal,
  parseMana,
  type Question,
  type Refusal,
} from '@uhrwerk/engine';
import { type CastingKeys, listOf, type ManaItem, type PayItem } from '../script.ts';
import { type Answers, unanswered } from './answers.ts';
import { decode } from './decode.ts';
import { Failed, Refused } from './failure.ts';
import { impliedChoice } from './implied.ts';
import { pick, pickAll } from './names.ts';
import { intendedPayments, paymentOf, readPayItem, wordFor } from './payments.ts';

/** The key that answers each question of steps 2 to 4. */
export const CHOICE_KEYS = {
  alternative: 'alt',
  modes: 'modes',
  with: 'with',
  splice: 'splice',
  x: 'x',
  symbols: 'symbols',
  targets: 'targets',
  divide: 'divide',
} as const;

export type ChoiceQuestion = Question<keyof typeof CHOICE_KEYS>;

export const isChoice = (question: Question): question is ChoiceQuestion => Object.hasOwn(CHOICE_KEYS, question.kind);

/** One that an effect has cast finds its choices among the action's `answers`. One from a `mana` list finds no mana. */
export type Origin = 'action' | 'manaList' | 'effect';

export function sortedMana(mana: ManaSymbols): ManaSymbols {
  const { generic, symbols } = parseMana(mana.toUpperCase().replaceAll(' ', ''));
  return formatMana({ generic, symbols: symbols.toSorted() });
}

/** The engine's index of the Nth activated ability or special action. One that isn't there gets one that it refuses. */
export function abilityIndex(game: Game, source: ObjectId, nth: number, special: boolean): number {
  const all = activatedAbilitiesOf(game, source);
  const indexes = all.flatMap((ability, index) => ((ability.special ?? false) === special ? [index] : []));
  const index = indexes[nth - 1] ?? (special ? undefined : indexOfPrinted(game, source, nth)) ?? all.length;
  // A land of two basic types prints as one ability what the rules make two (305.6).
  const { zone } = objectAt(game, source);
  const skipped =
    characteristicsOf(game, source).subtypes.filter((type) => Object.hasOwn(BASIC_LAND_TYPES, type)).length - 1;
  const asPrinted =
    skipped > 0 && nth > 1 && zone !== 'battlefield' && !all[index]?.zone ? indexes[nth - 1 + skipped] : undefined;
  return asPrinted ?? index;
}

/** The printed order also counts the abilities that it would have at other levels. */
function indexOfPrinted(game: Game, source: ObjectId, nth: number): number | undefined {
  const printed = characteristicsOf(game, source)
    .abilities.flatMap((ability) =>
      ability.kind === 'static' && ability.effect.kind === 'modify' && ability.effect.affects === 'self'
        ? ability.effect.changes.flatMap((change) => (change.kind === 'addAbilities' ? change.abilities : []))
        : ability,
    )
    .filter(({ kind }) => kind === 'activated');
  const wanted = [...new Set(printed)][nth - 1];
  const index = (activatedAbilitiesOf(game, source) as readonly unknown[]).indexOf(wanted);
  return index < 0 ? undefined : index;
}

/** "Add {W} or {U}" of a land's two basic types is one ability to a file, and its colour says which of the rules' two. */
export function basicAbilityIndex(
  game: Game,
  source: ObjectId,
  nth: number,
  color: string | undefined,
): number | undefined {
  const types = characteristicsOf(game, source).subtypes.filter((type) => Object.hasOwn(BASIC_LAND_TYPES, type));
  if (types.length < 2 || nth !== 1 || color === undefined) return undefined;
  const index = activatedAbilitiesOf(game, source).findIndex((_, at) => manaOf(game, source, at) === `{${color}}`);
  return index < 0 ? undefined : index;
}

/** All that the ability may add. */
function manaOf(game: Game, source: ObjectId, index: number): string {
  const body = activatedAbilitiesOf(game, source)[index]?.body;
  const effects = body && 'effects' in body ? body.effects : [];
  return effects.flatMap((effect) => (effect.kind === 'addMana' ? effect.choices : [])).join();
}

/** Takes one spell or ability through the eight steps, as its keys say. */
export class Casting {
  readonly keys: CastingKeys;
  readonly #origin: Origin;
  readonly #mana: ManaItem[];
  readonly #pay: PayItem[];
  readonly #tapped: ObjectId[] = [];
  #isCostChecked = false;

  constructor(keys: CastingKeys, origin: Origin) {
    this.keys = keys;
    this.#origin = origin;
    this.#pay = [...(keys.pay ?? [])];
    this.#mana = [...(keys.mana ?? [])];
  }

  choose(game: Game, question: ChoiceQuestion, answers: Answers): Answer {
    const implied = impliedChoice(game, question, this.keys);
    if (implied !== undefined) return implied;
    const value = this.keys[CHOICE_KEYS[question.kind]];
    if (value !== undefined) return decode(game, question, value);
    if (this.#origin === 'effect') return answers.answer(game, question);
    if (question.kind === 'alternative') return null;
    // "Remove any number of counters" is announced like an X, but prints none.
    const number =
      question.kind === 'x' && question.need === 'choice' ? answers.take(game, 'number', question.player) : undefined;
    if (typeof number === 'number') return number;
    if (question.need !== 'choice' || question.kind === 'symbols') return question.suggested;
    if (question.kind === 'x' || question.kind === 'divide') throw unanswered(game, question, question.kind);
    return decode(game, question, []);
  }

  /** What pays for emerge is chosen in step 2, and a file names it in `pay`. */
  chooseEarly(game: Game, question: Question<'cards'>, answers: Answers): Answer {
    const names = this.#pay.map(readPayItem).find(({ word }) => word === question.purpose)?.names;
    if (names) return pickAll(game, names, question.candidates);
    const given = question.min === 0 ? (answers.take(game, 'cards', question.player) ?? []) : null;
    return given ? pickAll(game, given, question.candidates) : answers.answer(game, question);
  }

  /** Step 7. With a mana ability comes the casting that takes it through its own steps. */
  findMana(game: Game, question: Question<'mana'>, proposal: Proposal): { answer: ManaAnswer; nested?: Casting } {
    const isAutomatic = this.keys.mana === undefined && this.#origin !== 'manaList';
    const next = isAutomatic ? { auto: this.#pay } : this.#mana.shift();
    if (next === undefined) return { answer: { do: 'done' } };
    if (typeof next !== 'string' && 'auto' in next) {
      const intended = intendedPayments(game, proposal, next.auto);
      return { answer: intended.length > 0 ? { do: 'auto', intended } : { do: 'auto' } };
    }
    const keys = typeof next === 'string' ? { activate: next } : next;
    const legal = question.abilities.map(({ source }) => source);
    const source = pick(game, keys.activate, legal, this.#tapped);
    this.#tapped.push(source);
    const ability = manaAbilityOf(game, question, source, keys);
    return { answer: { do: 'activate', source, ability }, nested: new Casting(keys, 'manaList') };
  }

  pay(game: Game, question: Question<'pay'>, answers: Answers): PayAnswer {
    this.#checkNoManaLeft();
    const item = this.#pay.shift();
    if (item === undefined) return payRest(game, question, answers);
    if (item === 'auto') return item;
    const payment = paymentOf(game, item, question.components);
    const { word, names, mana } = readPayItem(item);
    if (payment) return mana === null ? payment : { ...payment, mana };
    if (isNothing(item)) return this.pay(game, question, answers);
    const deed = question.components.findIndex(({ component }) => component.kind === 'deed');
    if (deed < 0 || !names) throw refusedAt('pay', 'notOffered', '601.2h');
    answers.preferPayment(word, names);
    return { component: deed, objects: [] };
  }

  checkCost({ ledger }: Proposal): void {
    const { cost } = this.keys;
    if (cost === undefined || !ledger || this.#isCostChecked) return;
    this.#isCostChecked = true;
    if (sortedMana(cost) !== sortedMana(ledger.mana)) throw wrongCost(cost, ledger.mana);
  }

  /** The steps are over, so whatever the keys still list had no place in them. */
  finish(): void {
    this.#checkNoManaLeft();
    if (!this.#pay.every(isNothing)) throw refusedAt('pay', 'notOffered', '601.2h');
    if (this.keys.cost !== undefined && !this.#isCostChecked) throw wrongCost(this.keys.cost, null);
  }

  #checkNoManaLeft(): void {
    if (this.#mana.some((item) => typeof item === 'string' || 'activate' in item)) {
      throw refusedAt('mana', 'noManaPayment', '601.2g');
    }
  }
}

/** Listing `mana` does no harm where the total has none, or convoke has paid it all. */
const isNothing = (item: PayItem): boolean =>
  item === 'mana' || item === 'auto' || readPayItem(item).mana === '{0}' || readPayItem(item).names?.length === 0;

const refusedAt = (step: CastingStep, code: Refusal['code'], rule: string) =>
  new Refused({ code, rule, step, objects: [] });

const wrongCost = (expected: ManaSymbols, actual: ManaSymbols | null) =>
  new Failed('expectation', 'The total cost is not as expected.', { path: ['cost'], expected, actual });

/** Without a number, a source means its first mana ability, or the first that makes the listed colour. */
function manaAbilityOf(game: Game, { abilities }: Question<'mana'>, source: ObjectId, keys: CastingKeys): number {
  if (keys.ability !== undefined)
    return (
      basicAbilityIndex(game, source, keys.ability, listOf(keys.color)[0]) ??
      abilityIndex(game, source, keys.ability, false)
    );
  const offered = abilities.filter((offer) => offer.source === source).map(({ ability }) => ability);
  return (
    offered.find((index) => manaOf(game, source, index).includes(`{${keys.color}}`)) ??
    offered[0] ??
    abilityIndex(game, source, 1, false)
  );
}

export const needsChoice = ({ component, candidates, min, max }: Question<'pay'>['components'][number]): boolean =>
  component.kind === 'objects' && max > 0 && candidates.length > min;

function payRest(game: Game, question: Question<'pay'>, answers: Answers): PayAnswer {
  const component = question.components.findIndex(needsChoice);
  const open = question.components[component];
  if (!open) return 'auto';
  const names = answers.take(game, 'cards', question.player);
  if (!names) throw unanswered(game, question, wordFor(open.component));
  return { component, objects: pickAll(game, names, open.candidates) };
}
