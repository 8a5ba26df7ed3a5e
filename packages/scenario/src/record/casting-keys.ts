import {
  type Answer,
  activatedAbilitiesOf,
  type Game,
  type ManaAnswer,
  type ObjectId,
  type PayAnswer,
  type Proposal,
  type Question,
} from '@uhrwerk/engine';
import { CHOICE_KEYS, type ChoiceQuestion, needsChoice, type Origin } from '../run/casting.ts';
import { isEmpty, isSame } from '../run/decode.ts';
import { nameFor, namesFor } from '../run/names.ts';
import { type Payable, payablesOf, readPayItem, takesObjects, wordFor } from '../run/payments.ts';
import type { Name } from '../scenario.ts';
import type { CastingKeys, ManaItem, PayItem } from '../script.ts';
import { encode } from './encode.ts';

/** The opposite of `abilityIndex`. */
export function abilityNumber(game: Game, source: ObjectId, index: number): { special: boolean; nth: number } {
  const all = activatedAbilitiesOf(game, source);
  const special = all[index]?.special ?? false;
  return { special, nth: all.slice(0, index).filter((ability) => (ability.special ?? false) === special).length + 1 };
}

/** Writes down the choices of one spell or ability: the opposite of `Casting`. */
export class CastingRecord {
  readonly #origin: Origin;
  readonly #choices: Record<string, unknown> = {};
  readonly #pay: PayItem[] = [];
  readonly #tapped: ObjectId[] = [];
  /** `null` until step 7 asks. */
  #mana: ({ readonly source: Name; readonly record: CastingRecord } | { readonly auto: PayItem[] })[] | null = null;

  constructor(origin: Origin, ability?: number) {
    this.#origin = origin;
    if (ability !== undefined) this.#choices.ability = ability;
  }

  get keys(): CastingKeys {
    const mana = this.#mana?.map((item): ManaItem => {
      if ('auto' in item) return item;
      const { keys } = item.record;
      return isSame(keys, {}) ? item.source : { activate: item.source, ...keys };
    });
    const withCards = this.#pay.filter((item) => readPayItem(item).names);
    const usual = this.#origin === 'manaList' ? [] : [{ auto: withCards }];
    return {
      ...this.#choices,
      ...(mana && !isSame(mana, usual) && { mana }),
      ...(this.#pay.length > 0 && { pay: this.#pay }),
    };
  }

  choose(game: Game, question: ChoiceQuestion, answer: Answer): void {
    const isNothing = answer === null || (isSame(answer, []) && question.kind !== 'modes');
    // Under an effect, a key that is left out would take one of the action's `answers`.
    const mustBeSaid = this.#origin === 'effect' && (question.kind === 'with' || question.kind === 'targets');
    const isImplied = question.kind === 'with' && question.options.some(({ otherwise }) => otherwise);
    const isUsual = !isImplied && isNothing && isSame(answer, question.suggested) && !mustBeSaid;
    if (isUsual || (isEmpty(question) && isSame(answer, question.suggested))) return;
    if (question.kind === 'symbols' && answer === null) return;
    this.#choices[CHOICE_KEYS[question.kind]] = encode(game, question, answer)[0];
  }

  /** Returns the record of the mana ability, if the answer begins one. */
  findMana(game: Game, { abilities }: Question<'mana'>, proposal: Proposal, answer: ManaAnswer): CastingRecord | null {
    this.#mana ??= [];
    if (answer.do === 'auto') {
      const payables = answer.intended?.length ? payablesOf(game, proposal) : [];
      this.#mana.push({ auto: (answer.intended ?? []).flatMap((payment) => payItemOf(game, payment, payables)) });
    }
    if (answer.do !== 'activate') return null;
    const { source, ability } = answer;
    const isFirst = abilities.find((offer) => offer.source === source)?.ability === ability;
    const record = new CastingRecord('manaList', isFirst ? undefined : abilityNumber(game, source, ability).nth);
    const legal = abilities.map((offer) => offer.source);
    this.#mana.push({ source: nameFor(game, source, legal, this.#tapped), record });
    this.#tapped.push(source);
    return record;
  }

  pay(game: Game, { components }: Question<'pay'>, answer: PayAnswer): void {
    if (answer !== 'auto') this.#pay.push(...payItemOf(game, answer, components));
    else if (components.some(needsChoice)) this.#pay.push('auto');
  }
}

function payItemOf(game: Game, payment: Exclude<PayAnswer, 'auto'>, payables: readonly Payable[]): PayItem[] {
  const payable = payables[payment.component];
  if (!payable) return [];
  const word = wordFor(payable.component);
  if (takesObjects(payable.component)) return [{ [word]: namesFor(game, payment.objects, payable.candidates) }];
  return [payment.mana === undefined ? (word as PayItem) : { mana: payment.mana }];
}
