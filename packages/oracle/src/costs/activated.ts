import {
  type ActivatedAbility,
  boast,
  type Cost,
  exhaust,
  forecast,
  is,
  isSuspended,
  latchOn,
  type Zone,
} from '@uhrwerk/engine/cards';
import { body, bullets } from '../effects/body.ts';
import {
  later,
  listOf,
  map,
  namesUsedIn,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  several,
  withWords,
} from '../language/index.ts';
import { numeral } from '../nouns/index.ts';
import { change } from './changes.ts';
import { costList, deeds } from './parts.ts';
import { allOf, proviso } from './timing.ts';

/** What a sentence after the instructions says about activating the ability (602.1b). */
type Rider = Partial<ActivatedAbility>;

const limitation: Phrase<Rider> = rule<Rider>(() => [
  oneOf<Rider>({
    'only as a sorcery': { sorcerySpeed: true },
    'only as an instant': { instantSpeed: true },
    'only once': { onlyOnce: true },
    'only once each turn': { timesPerTurn: 1 },
    '(only|no more than) twice each turn': { timesPerTurn: 2 },
  }),
  phrase`no more than ${numeral} times each turn`.to((timesPerTurn) => ({ timesPerTurn })),
  phrase`only if ~ is in your graveyard`.as({ zone: 'graveyard' }),
  phrase`only if ~ is suspended`.as({ zone: 'exile', condition: is('self', isSuspended) }),
  phrase`only ${proviso}`.to((condition) => ({ condition })),
]);

const activators = oneOf<Rider>({ 'any player': { by: 'players' }, 'only your opponents': { by: 'opponents' } });
const limitations = rule(() => [listOf(limitation, 'and')]);

const rider: Phrase<readonly Rider[]> = rule<readonly Rider[]>(() => [
  phrase`activate [this ability] ${limitations}`,
  phrase`${activators} may activate this ability ${optional(phrase`(but|and) ${limitations}`)}`.to(
    (who, limits = []) => [who, ...limits],
  ),
  phrase`X can't be 0`.as([{ minX: 1 }]),
  phrase`this ability ${change}`.to((said) => [{ costChange: { kind: 'changeCost', of: {}, ...said } }]),
]);

export const riders: Phrase<readonly Rider[] | undefined> = optional(
  rule(() => [map(several(phrase`. ${rider}`), (each) => each.flat())]),
);

export function withRiders(ability: ActivatedAbility, said: readonly Rider[] = []): ActivatedAbility {
  const conditions = [ability, ...said].flatMap(({ condition }) => condition ?? []);
  return Object.assign({}, ability, ...said, conditions.length > 0 && { condition: allOf(conditions) });
}

/** 113.6j, 113.6m: it works where its cost takes its card from, or else where its effect does. */
function zoneOf(cost: readonly Cost[], words: readonly string[]): Zone | undefined {
  const own = cost.find((each) => each.kind === 'objects' && each.filter.is === 'self');
  if (own?.kind === 'objects') return own.filter.zone;
  const text = words.join(' ').replace(/" .* "/, '');
  const from =
    /(?:return|put|exile|shuffle|cast) ~ (?:and (?!return|put|exile)[^.]* )?from (?:your )?(graveyard|hand|exile|the command zone)/.exec(
      text,
    )?.[1];
  return from === 'the command zone' ? 'command' : (from as Zone | undefined);
}

const plain: Phrase<ActivatedAbility> = rule(() => [
  phrase`${later(withWords(costList))} : ${later(withWords(body))} ${later(riders)}`.to(
    (costs, text, said, context) => {
      // 107.3k: the X of the card's mana cost means nothing here.
      context.x = undefined;
      const [cost, effect] = [costs(context), text(context)];
      if (context.x && /\bx is (?!\d)/.test(effect.words.join(' '))) context.refuse('a cost that the text defines');
      if ('targets' in effect.value && namesUsedIn(effect.value.targets).some((name) => name !== 'it'))
        context.refuse('a target that depends on the payment');
      const minX = /one or more \S+ counters/.test(cost.words.join(' ')) ? 1 : undefined;
      const zone = zoneOf(cost.value, effect.words);
      return withRiders({ kind: 'activated', cost: cost.value, body: effect.value, zone, minX }, said(context));
    },
  ),
]);

const modal: Phrase<ActivatedAbility> = rule(() => [
  phrase`${costList} : choose one . ${rider} ${bullets}`.to((cost, said, modes) =>
    withRiders({ kind: 'activated', cost, body: { modes, min: 1, max: 1 } }, said),
  ),
]);

/** A creature that turns itself into an Aura, until a special action ends that (116.2c). */
const parasitic: Phrase<ActivatedAbility> = rule(() => [
  phrase`${costList} : ~ loses this ability and becomes an Aura enchantment with enchant creature. attach it to target creature. you may ${deeds} to end this effect`.to(
    (cost, release) => latchOn(cost, release),
  ),
]);

/** 602.1. */
export const activatedAbility: Phrase<ActivatedAbility> = rule(() => [
  plain,
  modal,
  parasitic,
  phrase`${oneOf({ boast, exhaust, forecast })} — ${plain}`.to((label, ability) => label(ability)),
]);
