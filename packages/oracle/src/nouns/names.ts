import { map, type Phrase, phrase, rule, token } from '../language/index.ts';

const capitalized = token((text) => (/^\p{Lu}/u.test(text) && text !== 'X' ? text : undefined));
const link = token((text) => (/^(?:of|the|to|from|in|'s)$/.test(text) ? text : undefined));

const words: Phrase<string> = rule<string>(() => [
  capitalized,
  phrase`${capitalized} ${rest}`.to((first, others) => first + others),
]);

const rest: Phrase<string> = rule<string>(() => [
  map(words, (others) => ` ${others}`),
  phrase`${link} ${rest}`.to((first, others) => (first === "'s" ? first : ` ${first}`) + others),
  phrase`, ${words}`.to((others) => `, ${others}`),
  phrase`, the ${words}`.to((others) => `, the ${others}`),
]);

/** What follows "named". */
export const properName: Phrase<string> = rule(() => [
  phrase`~`.to((context) => context.face.name),
  map(words, (name) => name.replaceAll("s's", "s'")),
]);
