import type { Ref } from '@uhrwerk/engine/cards';
import {
  type Duration,
  type Effect,
  type Effects,
  type EventPattern,
  enters,
  putCounters,
  type Replacement,
  until,
} from '@uhrwerk/engine/cards';
import { furtherInstructions, instructions } from '../effects/sentences.ts';
import { handedOver } from '../effects/steps.ts';
import type { Mention } from '../language/index.ts';
import {
  type Context,
  hasNode,
  later,
  type Meaning,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  substituted,
  usesName,
} from '../language/index.ts';
import { condition, duration, isCard, whose } from '../nouns/index.ts';
import { mentionAs, objectParty, type Party, playerParty } from '../triggers/parties.ts';
import { FIRST_DRAW } from '../triggers/player-events.ts';
import { period } from '../triggers/times.ts';
import { journey, moveOf } from '../triggers/zone-changes.ts';
import { ofAmounts } from './amounts.ts';
import { damageReplacement } from './damage.ts';

/** Replacement effects, and how long they last if the sentence says so. */
export interface Replacing {
  readonly effects: readonly Replacement[];
  readonly end?: Duration;
  /** The choice of a source, which comes first. */
  readonly prelude?: readonly Effect[];
  /** Each of these gets a shield of its own (615.11). */
  readonly each?: { readonly of: Ref; readonly as: string };
}

type Fate = (subject: Party) => EventPattern;

const fate: Phrase<Fate> = rule<Fate>(() => [
  phrase`die`.as(({ ref }: Party) => moveOf(ref, { from: 'battlefield', to: 'graveyard' })),
  phrase`leave the battlefield`.as(({ ref }: Party) => moveOf(ref, { from: 'battlefield', except: { to: 'none' } })),
  phrase`be put ${journey}`.to((way) => (subject: Party) => {
    const isPermanent =
      !isCard(subject) &&
      !subject.nouns?.includes('spell') &&
      typeof subject.ref === 'object' &&
      subject.ref.kind === 'all';
    return moveOf(subject.ref, way(isPermanent));
  }),
  phrase`enter`.as(({ ref }: Party) => enters(ref)),
  phrase`untap during (its controller's|your) untap step`.as(
    ({ ref }: Party): EventPattern => ({ type: 'untap', subject: ref, through: ['rules'] }),
  ),
  phrase`enter and it wasn't cast`.as(
    ({ ref }: Party): EventPattern => ({ ...enters(ref), except: { detail: 'resolve' } }),
  ),
  phrase`be destroyed`.as(({ ref }: Party) => ({ type: 'destroy', subject: ref }) as const),
]);

const deed = oneOf<EventPattern>({
  'draw a card': { type: 'draw' },
  'draw a card except the first one (you|they) draw in each of (your|their) draw steps': {
    type: 'draw',
    except: FIRST_DRAW,
  },
  'gain life': { type: 'gainLife' },
  'lose life': { type: 'loseLife' },
  'lose the game': { type: 'lose' },
});

/** The event between "if" and the comma. */
const would: Phrase<EventPattern> = rule<EventPattern>(() => [
  phrase`${objectParty} would ${fate}`.to((subject, pattern, context) => {
    mentionAs(context, 'eventSubject', { ...subject, plural: false });
    return pattern(subject);
  }),
  phrase`${playerParty} would ${deed}`.to((who, pattern, context) => {
    mentionAs(context, 'eventPlayer', who);
    context.thatMuch = 'eventAmount';
    return { ...pattern, player: who.ref };
  }),
  phrase`a spell or ability an opponent controls causes you to discard ~`.to((context) => {
    context.mention('self');
    return { type: 'move', subject: 'self', detail: 'discard', by: 'opponents', through: ['effect'] };
  }),
]);

const wouldWhile: Phrase<EventPattern> = rule(() => [
  would,
  phrase`${would} while ${condition}`.to((pattern, wanted) => ({ ...pattern, if: wanted })),
  phrase`${would} ${period}`.to((pattern, wanted) => ({ ...pattern, if: wanted })),
]);

type Outcome = Pick<Replacement, 'rewrite' | 'afterwards'>;

/** The event itself shows everybody which card it is. */
function withoutReveal(effects: Effects): Effects {
  const [first, ...rest] = effects;
  if (first?.kind !== 'reveal' || first.what !== 'self') return effects;
  return first.as ? substituted(rest, first.as, first.what) : rest;
}

/** A move of the event's own subject to another zone is still the same event: a discarded card is discarded. */
function outcomeOf(effects: Effects, { type, subject }: EventPattern): Outcome {
  const [first, ...rest] = type === 'move' ? withoutReveal(effects) : effects;
  if (first?.kind === 'may' && rest.length === 0 && !first.no)
    return { rewrite: { kind: 'first', effects: [{ ...first, yes: [...first.yes, { kind: 'alter' }] }] } };
  const otherwise: Outcome = { rewrite: { kind: 'instead', effects } };
  if (type !== 'move' || first?.kind !== 'move') return otherwise;
  const { what, to, bottom, kind, as, shuffle, counters = {}, ...more } = first;
  const isSame = what === 'eventSubject' || what === subject;
  if (!isSame || Object.values(more).some((value) => value !== undefined)) return otherwise;
  const afterwards: Effects = [
    ...Object.entries(counters).map(([counter, count]) => putCounters(count, counter, what)),
    ...(shuffle ? [{ kind: 'shuffle', player: { kind: 'owner', of: what } } as const] : []),
    ...(as && usesName(rest, as) ? [{ kind: 'remember', what, as } as const] : []),
    ...rest,
  ];
  return {
    rewrite: { kind: 'moveTo', zone: to, bottom, link: to === 'exile' || undefined },
    ...(afterwards.length > 0 && { afterwards }),
  };
}

/** Instructions that are carried out without the stack, and so have no targets. */
export function untargeted(meaning: Meaning<Effects>, context: Context): Effects {
  const { targets, effects } = context.script(meaning);
  return targets ? context.refuse('a target in a replacement') : effects;
}

const ofPuttingIt = phrase`[of putting it (anywhere else|into your graveyard|into a graveyard|into that player's graveyard)]`;

const nothing = phrase`([you] skip that draw|that player skips that draw|they skip that draw|that player gains no life|you gain no life)`;

const instead: Phrase<Meaning<Effects>> = rule(() => [
  phrase`instead that card is revealed and put on the bottom of that player's library`.as(
    (): Effects => [{ kind: 'move', what: 'eventSubject', to: 'library', bottom: true }],
  ),
  phrase`instead ${later(instructions)}`,
  phrase`${later(instructions)} instead ${ofPuttingIt}`,
  phrase`${later(instructions)} instead ${ofPuttingIt} (.|and) ${later(furtherInstructions)}`.to(
    (first, _, further) => (context: Context) =>
      context.having({ spellText: [first(context)] }, () => further(context) ?? context.spellText.flat()),
  ),
  phrase`${nothing} instead`.as((): Effects => []),
  phrase`(you may skip that draw instead|instead you may skip that draw)`.as((): Effects => [{ kind: 'may', yes: [] }]),
  phrase`instead ${nothing} and ${later(instructions)}`.to((_, meaning) => meaning),
  phrase`you may instead ${later(instructions)}`.to(
    (meaning) =>
      (context: Context): Effects => [{ kind: 'may', yes: meaning(context) }],
  ),
  phrase`(regenerate it|regenerate ~)`.as((): Effects => [{ kind: 'heal', what: 'eventSubject' }]),
]);

const replacing: Phrase<Replacing> = rule<Replacing>(() => [
  damageReplacement,
  map(ofAmounts, (effect) => ({ effects: [effect] })),
  phrase`if an effect causes you to discard a card, discard it, but you may put it on top of your library instead of into your graveyard`.as(
    {
      effects: [
        {
          kind: 'replace',
          event: { type: 'move', detail: 'discard', player: 'you', to: 'graveyard', through: ['effect'] },
          rewrite: {
            kind: 'first',
            effects: [{ kind: 'may', yes: [{ kind: 'alter', rewrite: { kind: 'moveTo', zone: 'library' } }] }],
          },
        },
      ],
    },
  ),
  phrase`if ${objectParty} would enter [the battlefield] under ${whose} control ${optional(duration)} , it enters under your control instead`.to(
    ({ ref }, player, end) => ({
      effects: [{ kind: 'replace', event: { ...enters(ref), player }, rewrite: { kind: 'enterUnder', player: 'you' } }],
      end,
    }),
  ),
  phrase`${oneOf({ if: undefined, 'the next time': true })} ${later(wouldWhile)} ${optional(duration)} , ${instead}`.to(
    (once, happening, end, meaning, context) => {
      const { mentions, thatMuch } = context;
      const event = happening(context);
      const outcome = outcomeOf(untargeted(meaning, context), event);
      Object.assign(context, { mentions, thatMuch });
      return { effects: [{ kind: 'replace', event, ...outcome, once }], end };
    },
  ),
]);

/** 614.1a, 615.1a, as a static ability. */
export const replacement: Phrase<readonly Replacement[]> = rule(() => [
  map(replacing, ({ effects, end, prelude }, context) =>
    end || prelude?.length || effects.some((each) => each.once || 'shield' in each.rewrite)
      ? context.refuse('a static ability that ends')
      : effects,
  ),
]);

/** "If it would leave the battlefield" can happen to that object only once, so it needs no duration. */
const isOfLeaving = ({ effects }: Replacing): boolean =>
  effects.every(
    ({ event: { from, to, subject } }) =>
      from === 'battlefield' && !to && !hasNode(subject, ({ kind }) => kind === 'all'),
  );

const EVENT_PARTS: readonly Ref[] = ['eventSubject', 'eventSource', 'eventPlayer'];

/** The replaced event is another than the one that the ability has triggered on, which it then knows by name. */
function lasting(meaning: Meaning<Replacing>, duration: Duration | undefined, context: Context): Effects {
  const { mentions: before, thatMuch } = context;
  const isOfEvent = ({ ref }: Mention) => EVENT_PARTS.includes(ref);
  const pins = before.some(isOfEvent) ? handedOver(context) : [];
  const known = context.mentions.length;
  const said = meaning(context);
  const { effects, prelude = [], each, end = duration ?? (isOfLeaving(said) ? 'forever' : undefined) } = said;
  context.mentions = context.mentions.filter((mention, index) => index < known || !isOfEvent(mention));
  if (pins.length === 0) context.thatMuch = thatMuch;
  const begun = effects.map((effect) => until(end ?? context.refuse('a replacement without a duration'), effect));
  return [...pins, ...prelude, ...(each ? [{ kind: 'each', ...each, effects: begun } as const] : begun)];
}

/** The same as an instruction. */
export const timedReplacement: Phrase<Effects> = rule(() => [
  map(later(replacing), (said, context) => lasting(said, undefined, context)),
  phrase`${duration} , ${later(replacing)}`.to((end, said, context) => lasting(said, end, context)),
]);
