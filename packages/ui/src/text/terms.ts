import type { CardType, Direction, ManaType, Step, Supertype, Zone } from '@uhrwerk/engine';
import { GERMAN_KEYWORDS } from './keywords.ts';
import { type Locale, type Message, msg, translate } from './message.ts';

export const ZONES: Record<Zone, Message> = {
  library: msg('Library', 'Bibliothek'),
  hand: msg('Hand', 'Hand'),
  graveyard: msg('Graveyard', 'Friedhof'),
  exile: msg('Exile', 'Exil'),
  command: msg('Command zone', 'Kommandozone'),
  battlefield: msg('Battlefield', 'Spielfeld'),
  stack: msg('Stack', 'Stapel'),
  none: msg('Outside the game', 'Außerhalb des Spiels'),
};

export const TURN_STEPS: Record<Step, Message> = {
  untap: msg('Untap', 'Enttappsegment'),
  upkeep: msg('Upkeep', 'Versorgung'),
  draw: msg('Draw', 'Ziehsegment'),
  main1: msg('First main phase', 'Erste Hauptphase'),
  beginCombat: msg('Beginning of combat', 'Kampfbeginn'),
  attackers: msg('Declare attackers', 'Angreifer deklarieren'),
  blockers: msg('Declare blockers', 'Blocker deklarieren'),
  firstStrike: msg('First-strike damage', 'Erstschlagschaden'),
  damage: msg('Combat damage', 'Kampfschaden'),
  endCombat: msg('End of combat', 'Kampfende'),
  main2: msg('Second main phase', 'Zweite Hauptphase'),
  end: msg('End step', 'Endsegment'),
  cleanup: msg('Cleanup', 'Aufräumsegment'),
};

export const MANA_NAMES: Record<ManaType, Message> = {
  W: msg('white', 'Weiß'),
  U: msg('blue', 'Blau'),
  B: msg('black', 'Schwarz'),
  R: msg('red', 'Rot'),
  G: msg('green', 'Grün'),
  C: msg('colourless', 'Farblos'),
};

export const DIRECTIONS: Record<Direction, Message> = { left: msg('left', 'links'), right: msg('right', 'rechts') };

export const TYPES: Record<CardType | Supertype, Message> = {
  artifact: msg('Artifact', 'Artefakt'),
  battle: msg('Battle', 'Schlacht'),
  creature: msg('Creature', 'Kreatur'),
  enchantment: msg('Enchantment', 'Verzauberung'),
  land: msg('Land', 'Land'),
  planeswalker: msg('Planeswalker', 'Planeswalker'),
  instant: msg('Instant', 'Spontanzauber'),
  kindred: msg('Kindred', 'Verwandt'),
  sorcery: msg('Sorcery', 'Hexerei'),
  basic: msg('Basic', 'Standard'),
  legendary: msg('Legendary', 'Legendär'),
  snow: msg('Snow', 'Verschneit'),
  world: msg('World', 'Welt'),
};

/** Keywords are an open set, so one without a German term keeps its English name. */
export function keywordName(locale: Locale, keyword: string): string {
  if (Object.hasOwn(MANA_NAMES, keyword)) return capitalized(translate(locale, MANA_NAMES[keyword as ManaType]));
  // A card's second kicker is `kicker2`.
  const [, name = keyword, number] = /^([a-z]+)(\d)$/.exec(keyword) ?? [];
  const term =
    (locale === 'de' && GERMAN_KEYWORDS.get(name)) ||
    capitalized(name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
  return number ? `${term} ${number}` : term;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
