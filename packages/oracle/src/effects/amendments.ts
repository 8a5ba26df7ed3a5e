import type { Effect, Effects, Zone } from '@uhrwerk/engine/cards';
import { hasNode, oneOf, optional, type Phrase, phrase, rewritten, rule, withFirstWord } from '../language/index.ts';
import { grantedAbilities } from '../lines.ts';
import { allOfThese, asPermanents, compared, condition, noted, number, objects, plus } from '../nouns/index.ts';
import { stillItsTypes } from '../statics/identity.ts';
import { traits } from '../statics/traits.ts';
import { nameOf } from './groups.ts';
import { isStative } from './lasting.ts';
import type { Sentences } from './sequels.ts';

/** Changes what the sentences before it say. It gives nothing where they say nothing of the kind. */
type Amendment = (said: Sentences) => Sentences | undefined;

/** Changes the instructions of one kind in the last sentence that has any. */
const amending =
  <Kind extends Effect['kind']>(
    kind: Kind,
    change: (effect: Effect & { kind: Kind }) => Effect | undefined,
    reach = 1,
  ): Amendment =>
  (said) => {
    const at = said.findLastIndex((sentence) => hasNode(sentence, (node) => node.kind === kind));
    const before = said[at];
    if (!before || at < said.length - reach) return undefined;
    const after = rewritten<Effects>(before, (node) =>
      (node as Effect | undefined)?.kind === kind ? change(node as Effect & { kind: Kind }) : undefined,
    );
    return after === before ? undefined : said.with(at, after);
  };

const victims = phrase`(it|they|the creature|that creature|those creatures|(a creature|creatures|artifacts|a creature or artifact) destroyed this way)`;

const insteadOfGraveyard = oneOf<Zone>({
  'exile it': 'exile',
  "put it into its owner's hand": 'hand',
  "put (it|that card) on top of its owner's library": 'library',
});

export const amendment: Phrase<Amendment> = rule<Amendment>(() => [
  phrase`${victims} can't be regenerated`.as(amending('destroy', (effect) => ({ ...effect, noRegeneration: true }))),
  phrase`if (that|the) spell is countered this way, ${insteadOfGraveyard} instead of [putting it] into (its owner's|that player's) graveyard`.to(
    (to) => amending('counter', (effect) => ({ ...effect, to })),
  ),
  phrase`(you|that player) may choose (new targets|a new target) for (the|that|each) (copy|copies|of the copies)`.as(
    amending('copy', (effect) => ({ ...effect, newTargets: true })),
  ),
  phrase`(it's|they're|he's|she's) still [a|an] (land|lands|enchantment|artifact|planeswalker)`.as(
    (said: Sentences) => {
      const last = said.at(-1);
      return last && hasNode(last, ({ kind }) => kind === 'modify') ? said.with(-1, stillItsTypes(last)) : undefined;
    },
  ),
  phrase`(it has|they have|the token has|the tokens have|those tokens have|those creatures have|they each have) ${grantedAbilities}`.to(
    (abilities) =>
      amending('create', (effect) => {
        const { token } = effect;
        if ('copyOf' in token)
          return {
            ...effect,
            token: { ...token, except: [...(token.except ?? []), { kind: 'addAbilities', abilities }] },
          };
        return { ...effect, token: { ...token, abilities: [...token.abilities, ...abilities] } };
      }),
  ),
  // 611.2e
  phrase`${asPermanents(objects)} ${withFirstWord(traits)}`.to((subject, { meaning, word }, context) => {
    const effects = isStative(word) ? meaning(context)(subject) : context.refuse('no state');
    const being = effects.flatMap((each) => (each.kind === 'modify' ? each.changes : context.refuse('no trait')));
    if (hasNode(being, ({ kind }) => kind === 'enchant')) context.refuse('an Aura without a host');
    return amending('move', (effect) =>
      effect.to === 'battlefield' && !effect.faceDown && effect.as === nameOf(subject)
        ? { ...effect, being }
        : undefined,
    );
  }),
  phrase`repeat this process ${rule(() => [phrase`once`.as(1), phrase`${number} more times`])}`.to(
    (more): Amendment =>
      (said) => [[{ kind: 'repeat', times: plus(1, more), effects: said.flat() }]],
  ),
  phrase`${optional(phrase`if ${condition} ,`)} excess damage is dealt to that creature's controller instead`.to(
    (spillsIf = allOfThese([])) => amending('damage', (effect) => ({ ...effect, spillsIf })),
  ),
  phrase`you may repeat this process any number of times`.to((context): Amendment => {
    const as = context.bind();
    const goOn = (amount: number): Effect => ({ kind: 'note', amount, as });
    return (said) => [
      [
        goOn(1),
        {
          kind: 'repeat',
          times: 1000,
          while: compared(noted(as), { equals: 1 }),
          effects: [...said.flat(), { kind: 'may', yes: [], no: [goOn(0)] }],
        },
      ],
    ];
  }),
]);
