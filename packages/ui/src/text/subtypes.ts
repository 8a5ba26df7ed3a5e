import type { Locale } from './message.ts';

/** The commoner ones. The others are the same in German, or stay English. */
const GERMAN = new Map(
  `Advisor=Berater Adventure=Abenteuer Angel=Engel Arcane=Arkan Archer=Bogenschütze Artificer=Handwerker
  Assassin=Assassine Barbarian=Barbar Bat=Fledermaus Bear=Bär Beast=Bestie Bird=Vogel Blood=Blut Boar=Wildschwein
  Cat=Katze Cave=Höhle Centaur=Zentaur Class=Klasse Cleric=Kleriker Clue=Hinweis Construct=Konstrukt Curse=Fluch
  Demon=Dämon Desert=Wüste Devil=Teufel Dinosaur=Dinosaurier Dog=Hund Dragon=Drache Drake=Sceada Druid=Druide
  Dwarf=Zwerg Elemental=Elementarwesen Elephant=Elefant Equipment=Ausrüstung Faerie=Feenwesen Fish=Fisch
  Food=Speise Forest=Wald Fox=Fuchs Frog=Frosch Gate=Tor Giant=Riese God=Gott Griffin=Greif Horror=Schrecken
  Horse=Pferd Human=Mensch Insect=Insekt Island=Insel Jellyfish=Qualle Knight=Ritter Lizard=Eidechse
  Mercenary=Söldner Merfolk=Meervolk Minotaur=Minotaurus Monk=Mönch Mountain=Gebirge Nymph=Nymphe Ogre=Oger
  Orc=Ork Phoenix=Phönix Phyrexian=Phyrexianer Pirate=Pirat Plains=Ebene Plant=Pflanze Rat=Ratte Rogue=Räuber
  Room=Raum Saga=Sage Scout=Späher Serpent=Schlange Shaman=Schamane Shapeshifter=Gestaltwandler Skeleton=Skelett
  Sliver=Remasuri Snake=Ophis Soldier=Soldat Spider=Spinne Spirit=Geist Squirrel=Eichhörnchen Swamp=Sumpf
  Treasure=Schatz Treefolk=Baumvolk Vampire=Vampir Vehicle=Fahrzeug Wall=Mauer Warrior=Krieger Werewolf=Werwolf
  Wizard=Zauberer`
    .split(/\s+/)
    .map((pair) => pair.split('=') as [string, string]),
);

export const subtypeName = (locale: Locale, subtype: string): string =>
  (locale === 'de' && GERMAN.get(subtype)) || subtype;
