import type { CardIntervention, EditOf, JudgeAction, JudgeDuration } from '@uhrwerk/engine';
import { listOf, type Message, msg } from './message.ts';
import { keywordName, TYPES } from './terms.ts';
import type { Voice } from './voice.ts';

export const DURATIONS: Record<JudgeDuration, Message> = {
  endOfTurn: msg('until end of turn', 'bis zum Ende des Zuges'),
  endOfCombat: msg('until end of combat', 'bis zum Ende des Kampfes'),
  nextTurn: msg('until its player’s next turn', 'bis zum nächsten eigenen Zug'),
  forever: msg('for good', 'dauerhaft'),
};

export const ALLOWED: Record<JudgeAction<'allow'>, Message> = {
  castWithFlash: msg('may cast spells at instant speed', 'darf wie mit Aufblitzen wirken'),
  playAnotherLand: msg('may play another land', 'darf ein weiteres Land spielen'),
  play: msg('may be played from there', 'darf von dort gespielt werden'),
  attackAtOnce: msg('may attack at once', 'darf sofort angreifen'),
  activateAtOnce: msg('may be activated at once', 'darf sofort aktiviert werden'),
  attackAsDefender: msg('may attack despite defender', 'darf trotz Verteidiger angreifen'),
};

export const FORBIDDEN: Record<JudgeAction<'forbid'>, Message> = {
  cast: msg('can’t cast spells', 'kann keine Zaubersprüche wirken'),
  activate: msg('can’t activate abilities', 'kann keine Fähigkeiten aktivieren'),
  playLand: msg('can’t play lands', 'kann keine Länder spielen'),
  draw: msg('can’t draw', 'kann nicht ziehen'),
  gainLife: msg('can’t gain life', 'kann keine Lebenspunkte dazuerhalten'),
  lose: msg('can’t lose', 'kann nicht verlieren'),
  attack: msg('can’t attack', 'kann nicht angreifen'),
  block: msg('can’t block', 'kann nicht blocken'),
  untap: msg('doesn’t untap', 'enttappt nicht'),
  beBlocked: msg('can’t be blocked', 'kann nicht geblockt werden'),
  beTargeted: msg('can’t be targeted', 'kann kein Ziel sein'),
  beCountered: msg('can’t be countered', 'kann nicht neutralisiert werden'),
};

export const COST_LINES: Record<EditOf<'changeCost'>['action'], Message> = {
  increase: msg('costs {mana} more', 'kostet {mana} mehr'),
  reduce: msg('costs {mana} less', 'kostet {mana} weniger'),
  floor: msg('costs at least {mana}', 'kostet mindestens {mana}'),
};

const TEXT = {
  tap: msg('is tapped', 'wird getappt'),
  untap: msg('is untapped', 'wird enttappt'),
  addCounters: msg('gets {count} × {counter}', 'erhält {count} × {counter}'),
  removeCounters: msg('loses {count} × {counter}', 'verliert {count} × {counter}'),
  draw: msg('draws {count}', 'zieht {count}'),
  addMana: msg('adds {mana}', 'erzeugt {mana}'),
  createTokens: msg('creates {count} × {token}', 'erzeugt {count} × {token}'),
  trigger: msg('triggers', 'wird ausgelöst'),
  ruled: msg('the unread text is dealt with', 'Der ungelesene Text ist erledigt'),
  is: msg('is {what}', 'ist {what}'),
  isNot: msg('is no {what}', 'ist nicht mehr {what}'),
  gets: msg('gets {what}', 'erhält {what}'),
  loses: msg('loses {what}', 'verliert {what}'),
  all: msg('all abilities', 'alle Fähigkeiten'),
  controller: msg('is controlled by {what}', 'wird von {what} kontrolliert'),
};

type Edit = Exclude<CardIntervention, { type: 'move' }>;

export function describeEdit(voice: Voice, edit: Edit): string {
  if (edit.type === 'ruled') return `Judge: ${voice.t(TEXT.ruled)}`;
  const subject = 'card' in edit ? edit.card : 'player' in edit ? edit.player : edit.subject;
  const duration = 'until' in edit ? ` (${voice.t(DURATIONS[edit.until])})` : '';
  return `Judge: ${voice.name(subject)} ${predicateOf(voice, edit)}${duration}`;
}

function predicateOf(voice: Voice, edit: Exclude<Edit, { type: 'ruled' }>): string {
  const { t, name } = voice;
  switch (edit.type) {
    case 'tap':
    case 'untap':
    case 'trigger':
      return t(TEXT[edit.type]);
    case 'addCounters':
      return t(TEXT[edit.count < 0 ? 'removeCounters' : 'addCounters'], {
        counter: edit.counter,
        count: Math.abs(edit.count),
      });
    case 'draw':
      return t(TEXT.draw, { count: edit.count });
    case 'addMana':
      return t(TEXT.addMana, { mana: edit.mana });
    case 'createTokens': {
      const { token, count } = edit;
      if (typeof token === 'object')
        return t(TEXT.createTokens, { count, token: [token.size.join('/'), ...token.subtypes].join(' ') });
      return t(TEXT.createTokens, { count, token: typeof token === 'number' ? name(token) : token });
    }
    case 'changeCost':
      return t(COST_LINES[edit.action], { mana: edit.mana });
    case 'allow':
      return t(ALLOWED[edit.action]);
    case 'forbid':
      return t(FORBIDDEN[edit.action]);
    case 'modify':
      return describeTraits(voice, edit);
  }
}

export const signedSize = (size: readonly number[]): string => size.map((n) => (n < 0 ? n : `+${n}`)).join('/');

function describeTraits({ t, name, locale }: Voice, { traits, controller }: EditOf<'modify'>): string {
  const { size, gets, types = [], subtypes = [], losesTypes = [], gains = [], loses = [] } = traits;
  const keyword = (word: string) => keywordName(locale, word);
  const parts: [Message, readonly string[]][] = [
    [TEXT.is, [...(size ? [size.join('/')] : []), ...types.map((type) => t(TYPES[type])), ...subtypes]],
    [TEXT.isNot, losesTypes.map((type) => t(TYPES[type]))],
    [TEXT.loses, loses === 'all' ? [t(TEXT.all)] : loses.map(keyword)],
    [TEXT.gets, [...(gets ? [signedSize(gets)] : []), ...gains.map(keyword)]],
    [TEXT.controller, controller === null ? [] : [name(controller)]],
  ];
  return listOf(
    locale,
    parts.flatMap(([message, words]) => (words.length > 0 ? t(message, { what: words.join(', ') }) : [])),
  );
}
