import type { Comparison, Filter, Ref } from '@uhrwerk/engine';
import type { Demand } from '@uhrwerk/engine/explain';
import { type Message, msg } from './message.ts';
import { subtypeName } from './subtypes.ts';
import { keywordName, MANA_NAMES, TYPES, ZONES } from './terms.ts';
import type { Voice } from './voice.ts';

const WORDS: Partial<Record<string, Message>> = {
  self: msg('this card itself', 'diese Karte selbst'),
  you: msg('its controller', 'wer die Karte kontrolliert'),
  opponents: msg('an opponent', 'ein Gegner'),
  players: msg('a player', 'ein Spieler'),
  activePlayer: msg('the active player', 'der aktive Spieler'),
  defendingPlayer: msg('the defending player', 'der verteidigende Spieler'),
  host: msg('what it is attached to', 'woran die Karte angelegt ist'),
  tapped: msg('tapped', 'getappt'),
  attacking: msg('attacking', 'angreifend'),
  blocking: msg('blocking', 'blockend'),
  blocked: msg('blocked', 'geblockt'),
  token: msg('a token', 'ein Spielstein'),
  faceDown: msg('face down', 'verdeckt'),
  spell: msg('a spell', 'ein Zauberspruch'),
  ability: msg('an ability', 'eine Fähigkeit'),
};

const TEXT = {
  other: msg('something else that its text names', 'etwas anderes, das der Text nennt'),
  another: msg('another than this card', 'etwas anderes als diese Karte'),
  not: msg('not {what}', 'nicht {what}'),
  zone: msg('zone: {zone}', 'Zone: {zone}'),
  controller: msg(
    '{who, select, you {the same controller} opponents {controlled by an opponent} other {another controller}}',
    '{who, select, you {unter derselben Kontrolle} opponents {unter gegnerischer Kontrolle} other {unter anderer Kontrolle}}',
  ),
  owner: msg(
    '{who, select, you {owned by its controller} other {another owner}}',
    '{who, select, you {im eigenen Besitz} other {ein anderer Besitzer}}',
  ),
  power: msg('power', 'Stärke'),
  toughness: msg('toughness', 'Widerstandskraft'),
  manaValue: msg('mana value', 'Manabetrag'),
  counter: msg('a {name} counter', 'eine {name}-Marke'),
};

const SIGNS = { equals: '=', atLeast: '≥', atMost: '≤' };
const bounds = (comparison: Comparison): string =>
  Object.entries(comparison)
    .map(([key, amount]) => `${SIGNS[key as keyof Comparison]} ${typeof amount === 'number' ? amount : 'X'}`)
    .join(', ');
const wordOf = (ref: Ref): string => (typeof ref === 'string' ? ref : 'other');

/** A few words for the commonest demands. The card itself is at hand for the rest. */
function describeDemand(voice: Voice, demand: Demand): string | null {
  const { t, locale } = voice;
  const word = typeof demand === 'string' ? demand : (demand.status ?? (demand.is && wordOf(demand.is)));
  if (word) return WORDS[word] ? t(WORDS[word]) : null;
  const filter = demand as Filter;
  const type = filter.type ?? filter.supertype;
  if (typeof type === 'string') return t(TYPES[type]);
  if (typeof filter.subtype === 'string') return subtypeName(locale, filter.subtype);
  if (typeof filter.name === 'string') return voice.cardName(filter.name);
  if (typeof filter.color === 'string') return t(MANA_NAMES[filter.color]);
  if (filter.keyword) return keywordName(locale, filter.keyword);
  if (filter.zone) return t(TEXT.zone, { zone: t(ZONES[filter.zone]) });
  if (filter.counter) return t(TEXT.counter, { name: filter.counter });
  for (const key of ['controller', 'owner'] as const)
    if (filter[key]) return t(TEXT[key], { who: wordOf(filter[key]) });
  for (const key of ['power', 'toughness', 'manaValue'] as const)
    if (filter[key]) return `${t(TEXT[key])} ${bounds(filter[key])}`;
  if (filter.not?.is === 'self') return t(TEXT.another);
  const what = filter.not && Object.keys(filter.not).length === 1 && describeDemand(voice, filter.not);
  return what ? t(TEXT.not, { what }) : null;
}

const NEEDED = msg('Needed: {what}.', 'Verlangt ist: {what}.');

/** Any one of the demands would do. */
export function describeDemands(voice: Voice, demands: readonly Demand[]): string {
  if (demands.length === 0) return '';
  const each = new Set(demands.map((demand) => describeDemand(voice, demand) ?? voice.t(TEXT.other)));
  return voice.t(NEEDED, { what: new Intl.ListFormat(voice.locale, { type: 'disjunction' }).format(each) });
}
