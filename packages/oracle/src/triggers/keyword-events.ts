import { map, oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { numeral } from '../nouns/index.ts';
import { objectParty, whateverItsStatus } from './parties.ts';
import { of, type Verb, withOther } from './verbs.ts';

const keyword = (detail: string): Verb => of('keyword', { detail });

/** The subject does it to the event's subject. */
const doneTo = oneOf({ exploits: 'exploit', mentors: 'mentor', champions: 'champion' });

/** The subject pays for the ability of the event's source. */
const doneFor = oneOf({ crews: 'crew', saddles: 'saddle' });

/** What objects do or become by the rules of a keyword. */
export const keywordVerb: Phrase<Verb> = rule<Verb>(() => [
  map(
    oneOf({
      'become[s] renowned': 'renowned',
      'become[s] crewed': 'crewed',
      'become[s] saddled': 'saddled',
      'explore[s]': 'explore',
      'connive[s]': 'connive',
      'phase[s] in': 'phaseIn',
      'phase[s] out': 'phaseOut',
      evolves: 'evolve',
      mutates: 'mutate',
      trains: 'training',
    }),
    keyword,
  ),
  phrase`(is|are) turned face up`.as<Verb>((subject, context) =>
    keyword('turnFaceUp')({ ...subject, ref: whateverItsStatus(subject.ref) }, context),
  ),
  // 701.37c
  phrase`become[s] monstrous`.as<Verb>((subject, context) => {
    context.x = 'eventAmount';
    return keyword('monstrous')(subject, context);
  }),
  phrase`becomes plotted`.as<Verb>((subject, context) => ({
    ...keyword('plotted')(subject, context),
    zone: subject.ref === 'self' ? 'exile' : undefined,
  })),
  phrase`becomes level ${numeral}`.to((level) => keyword(`level ${level}`)),
  phrase`${doneTo} ${objectParty}`.to((detail, other) =>
    withOther('eventSubject', other, ({ ref }) => ({
      on: [{ type: 'keyword', detail, subject: other.ref, source: ref }],
      role: 'eventSource',
    })),
  ),
  phrase`${doneFor} ${objectParty}`.to((detail, other) =>
    withOther('eventSource', other, of('keyword', { detail, source: other.ref })),
  ),
]);
