import type { Answer, Input, Question, QuestionKind } from '@uhrwerk/engine';
import { describeCost } from './costs.ts';
import { describeEdit } from './edits.ts';
import { msg } from './message.ts';
import { DIRECTIONS, keywordName, MANA_NAMES, ZONES } from './terms.ts';
import type { Voice } from './voice.ts';

export const ANSWERS = {
  yes: msg('Yes', 'Ja'),
  no: msg('No', 'Nein'),
  none: msg('None', 'Keine'),
  automatic: msg('Automatically', 'Automatisch'),
  done: msg('Done', 'Fertig'),
  manaCost: msg('Mana cost', 'Manakosten'),
  life: msg('2 life', '2 Lebenspunkte'),
  mode: msg('Mode {n}', 'Modus {n}'),
};

const SUBJECTS = {
  priority: msg('Priority', 'Priorität'),
  paperTurn: msg('Turn', 'Zug'),
  alternative: msg('Cost', 'Kosten'),
  modes: msg('Modes', 'Modi'),
  with: msg('Additional costs', 'Zusatzkosten'),
  splice: msg('Splice', 'Kopplung'),
  x: msg('X', 'X'),
  symbols: msg('Symbols', 'Symbole'),
  targets: msg('Targets', 'Ziele'),
  divide: msg('Division', 'Aufteilung'),
  mana: msg('Mana', 'Mana'),
  pay: msg('Payment', 'Bezahlung'),
  may: msg('Optional effect', 'Optionaler Effekt'),
  cards: msg('Chosen', 'Gewählt'),
  addMana: msg('Mana', 'Mana'),
  color: msg('Colour', 'Farbe'),
  name: msg('Name', 'Name'),
  number: msg('Number', 'Zahl'),
  player: msg('Player', 'Spieler'),
  order: msg('Order', 'Reihenfolge'),
  attackers: msg('Attackers', 'Angreifer'),
  blockers: msg('Blockers', 'Blocker'),
  assign: msg('Combat damage', 'Kampfschaden'),
  mulligan: msg('Mulligan', 'Mulligan'),
  reverse: msg('Reverse the direction', 'Richtung umkehren'),
  roll: msg('Attack direction', 'Angriffsrichtung'),
  dice: msg('Roll', 'Wurf'),
  flip: msg('Flip won', 'Münzwurf gewonnen'),
} satisfies Record<QuestionKind, unknown>;

export const subjectOf = ({ t }: Voice, kind: QuestionKind): string => t(SUBJECTS[kind]);

type Phrase<Kind extends QuestionKind> = (voice: Voice, answer: Answer<Kind>, question: Question<Kind>) => string;

const plain = (_: Voice, answer: string | number) => String(answer);
const yesOrNo = ({ t }: Voice, answer: boolean) => t(answer ? ANSWERS.yes : ANSWERS.no);
const shares = ({ name }: Voice, ids: readonly number[], amounts: readonly number[]) =>
  ids.map((id, index) => `${name(id)} ${amounts[index] ?? 0}`).join(', ');

export const describeWay = ({ t }: Voice, way: string): string => (way === 'life' ? t(ANSWERS.life) : `{${way}}`);

const PHRASES: { [Kind in QuestionKind]: Phrase<Kind> } = {
  priority: () => '',
  paperTurn: () => '',
  alternative: ({ t, locale }, keyword) => (keyword === null ? t(ANSWERS.manaCost) : keywordName(locale, keyword)),
  modes: (_, modes) => modes.map((mode) => mode + 1).join(', '),
  with: ({ locale }, keywords) => keywords.map((keyword) => keywordName(locale, keyword)).join(', '),
  splice: ({ names }, cards) => names(cards),
  x: plain,
  symbols: (voice, ways) => ways?.map((way) => describeWay(voice, way)).join(', ') ?? voice.t(ANSWERS.automatic),
  targets: ({ names }, slots) => names(slots.flat()),
  divide: (voice, amounts, { targets }) => shares(voice, targets, amounts),
  mana: ({ t, name }, answer) =>
    answer.do === 'activate' ? name(answer.source) : t(answer.do === 'auto' ? ANSWERS.automatic : ANSWERS.done),
  pay: (voice, answer, { components }) => {
    const paid = answer === 'auto' ? undefined : components[answer.component];
    if (answer === 'auto' || !paid) return voice.t(ANSWERS.automatic);
    const cost = answer.mana ?? describeCost(voice, paid.component);
    return answer.objects.length > 0 ? `${cost} (${voice.names(answer.objects)})` : cost;
  },
  may: yesOrNo,
  // These choices are among hidden cards, so only their number is told.
  cards: ({ names }, cards, { purpose }) =>
    ['mulligan', 'scry', 'libraryOrder', 'search'].includes(purpose) ? String(cards.length) : names(cards),
  addMana: plain,
  color: ({ t }, color) => t(MANA_NAMES[color]),
  name: plain,
  number: plain,
  player: ({ name }, player) => name(player),
  order: ({ names }, order, { items }) => names(order.flatMap((index) => items[index]?.source ?? [])),
  attackers: ({ name }, attacks) =>
    attacks.map(({ attacker, target }) => `${name(attacker)} → ${name(target)}`).join(', '),
  blockers: ({ name }, blocks) =>
    blocks.map(({ blocker, attacker }) => `${name(blocker)} → ${name(attacker)}`).join(', '),
  assign: (voice, amounts, { recipients }) =>
    shares(
      voice,
      recipients.map(({ id }) => id),
      amounts,
    ),
  mulligan: yesOrNo,
  reverse: yesOrNo,
  roll: ({ t }, direction) => t(DIRECTIONS[direction]),
  dice: plain,
  flip: yesOrNo,
};

/** The answer alone: "Birds of Paradise". */
export function describeAnswer(voice: Voice, question: Question, answer: Answer): string {
  const phrase = PHRASES[question.kind] as (voice: Voice, answer: Answer, question: Question) => string;
  return phrase(voice, answer, question) || voice.t(ANSWERS.none);
}

const INPUTS = {
  pass: msg('{player} passes', '{player} passt'),
  play: msg('{player} plays {card}', '{player} spielt {card}'),
  cast: msg('{player} casts {card}', '{player} wirkt {card}'),
  activate: msg('{player} activates {card}', '{player} aktiviert {card}'),
  cancel: msg('{player} cancels', '{player} bricht ab'),
  concede: msg('{player} concedes', '{player} gibt auf'),
  leave: msg('{player} goes home', '{player} geht nach Hause'),
  join: msg('{player} joins', '{player} kommt dazu'),
  clock: msg('It is {time}', 'Es ist {time} Uhr'),
  agree: msg('All agree to stop', 'Alle wollen aufhören'),
  eliminate: msg('Judge: {player} eliminated', 'Judge: {player} scheidet aus'),
  setLife: msg('Judge: {player} has {life} life', 'Judge: {player} hat {life} Lebenspunkte'),
  setDirection: msg('Judge: attacks go {direction}', 'Judge: Angriff nach {direction}'),
  move: msg('Judge: {card} → {zone}', 'Judge: {card} → {zone}'),
  setPoison: msg('Judge: {player} has {n} poison', 'Judge: {player} hat {n} Gift'),
  setCredit: msg(
    'Judge: the credit for an elimination is corrected',
    'Judge: Ein Ausscheiden wird anders gutgeschrieben',
  ),
  setClosingTime: msg('The closing time is moved', 'Das Spielende wird verlegt'),
  reseat: msg('{player} changes seats', '{player} wechselt den Platz'),
  reportEliminations: msg('An elimination is reported', 'Ein Ausscheiden wird gemeldet'),
  reportRemoval: msg('A removed permanent is reported', 'Eine entfernte bleibende Karte wird gemeldet'),
  reportExtraTurn: msg('{player} gets an extra turn', '{player} erhält einen Extrazug'),
  reportReversal: msg('The attack direction is reversed', 'Die Angriffsrichtung wird umgekehrt'),
  news: msg('News from the other table', 'Neues vom anderen Tisch'),
};

/** What somebody does, without a full stop. `asked` is the question that was pending. */
export function describeInput(voice: Voice, input: Input, asked: Question | null): string {
  const { t, name } = voice;
  const player = asked ? name(asked.player) : '';
  switch (input.type) {
    case 'answer':
      return asked ? `${player} · ${subjectOf(voice, asked.kind)}: ${describeAnswer(voice, asked, input.value)}` : '';
    case 'pass':
    case 'cancel':
    case 'agree':
    case 'setCredit':
    case 'setClosingTime':
    case 'reportEliminations':
    case 'reportRemoval':
    case 'reportReversal':
    case 'news':
      return t(INPUTS[input.type], { player });
    case 'play':
    case 'cast':
    case 'activate':
      return t(INPUTS[input.type], { player, card: name(input.card) });
    case 'concede':
    case 'leave':
    case 'reseat':
    case 'reportExtraTurn':
      return t(INPUTS[input.type], { player: name(input.player) });
    case 'join':
      return t(INPUTS.join, { player: input.player.name });
    case 'clock':
      return t(INPUTS.clock, { time: input.time });
    case 'eliminate':
      return t(INPUTS.eliminate, { player: voice.names(input.players) });
    case 'setLife':
      return t(INPUTS.setLife, { player: name(input.player), life: input.life });
    case 'setDirection':
      return t(INPUTS.setDirection, { direction: t(DIRECTIONS[input.direction]) });
    case 'move':
      return t(INPUTS.move, { card: name(input.card), zone: t(ZONES[input.to]) });
    case 'setPoison':
      return t(INPUTS.setPoison, { player: name(input.player), n: input.poison });
    default:
      return describeEdit(voice, input);
  }
}
