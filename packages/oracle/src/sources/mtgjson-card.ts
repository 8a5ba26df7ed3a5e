import type { Color } from '@uhrwerk/engine';
import type { CardRecord, Ruling } from '../record.ts';
import { fromScryfall, IMAGE_HOST, type ScryfallFace } from './scryfall-card.ts';

/** The part of MTGJSON's card models, Atomic and Set, that is read. Each face of a card is one of these. */
export interface MtgjsonFace {
  readonly name: string;
  readonly faceName?: string;
  readonly side?: string;
  readonly layout?: string;
  readonly manaCost?: string;
  readonly type: string;
  readonly text?: string;
  readonly colors?: readonly Color[];
  readonly colorIndicator?: readonly Color[];
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
  readonly rarity?: string;
  readonly legalities?: Readonly<Record<string, string | undefined>>;
  readonly foreignData?: readonly { readonly language: string; readonly name?: string; readonly faceName?: string }[];
  readonly rulings?: readonly Ruling[];
  readonly identifiers?: { readonly scryfallId?: string };
}

/** The faces that make up each card. MTGJSON joins a meld card to its result, which for Scryfall is a card apart. */
export function facesByCard(faces: readonly MtgjsonFace[]): [MtgjsonFace, ...MtgjsonFace[]][] {
  const fronts = faces.filter(({ side = 'a', layout }) => side === 'a' || layout === 'meld');
  const backs = new Map(faces.map((face) => [`${face.side} ${face.layout} ${face.name}`, face]));
  return fronts.map((front) => {
    if (front.layout === 'meld') return [{ ...front, name: front.faceName ?? front.name }];
    const sides = front.side ? ['b', 'c', 'd', 'e'] : [];
    return [front, ...sides.flatMap((side) => backs.get(`${side} ${front.layout} ${front.name}`) ?? [])];
  });
}

export function fromMtgjson(faces: readonly [MtgjsonFace, ...MtgjsonFace[]]): CardRecord {
  const [{ name, layout = 'normal', rarity, legalities }] = faces;
  // Each face repeats the rulings of the whole card.
  const rulings = new Map(faces.flatMap((face) => face.rulings ?? []).map((ruling) => [ruling.text, ruling]));
  return fromScryfall({
    name,
    layout: layout === 'aftermath' ? 'split' : layout,
    rarity,
    legalities: { pauper: legalities?.pauper?.toLowerCase() },
    card_faces: faces.map(faceOf),
    rulings: [...rulings.values()],
  });
}

function faceOf(face: MtgjsonFace, index: number): ScryfallFace {
  const german = face.foreignData?.find(({ language }) => language === 'German');
  const id = face.identifiers?.scryfallId;
  const side = index > 0 && (face.layout === 'transform' || face.layout === 'modal_dfc') ? 'back' : 'front';
  return {
    name: face.faceName ?? face.name,
    mana_cost: face.manaCost,
    type_line: face.type,
    // MTGJSON puts loyalty costs in brackets: "[+1]: Draw a card."
    oracle_text: face.text?.replace(/\[([+−-]?(?:\d+|X))\]:/g, '$1:'),
    colors: face.colors,
    color_indicator: face.colorIndicator,
    power: face.power,
    toughness: face.toughness,
    loyalty: face.loyalty,
    defense: face.defense,
    german: german?.faceName ?? german?.name?.split(' // ')[index],
    image: id && `${IMAGE_HOST}normal/${side}/${id[0]}/${id[1]}/${id}.jpg`,
  };
}
