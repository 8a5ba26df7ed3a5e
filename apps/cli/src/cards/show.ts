import type { Card, CardRecord, FaceRecord } from '@uhrwerk/engine';
import type { Passage } from '@uhrwerk/oracle';
import {
  capitalized,
  compiledRecord,
  definedPassages,
  describeAbility,
  describeUnknown,
  paraphrase,
} from '@uhrwerk/ui/text';
import { t } from '../english.ts';
import { EXIT, print, printJson, warn } from '../terminal.ts';
import { type CardOptions, loadCards, NO_POOL } from './load.ts';

interface ShowOptions extends CardOptions {
  readonly online?: boolean;
  readonly json?: boolean;
}

export async function show(name: string, options: ShowOptions): Promise<void> {
  let { cards, pool } = await loadCards(options);
  const online = options.online ? await import('./online.ts') : undefined;
  if (online && cards.find(name).kind === 'unknown') cards = await online.withLookedUp([name], { cards, pool });
  const match = cards.find(name);
  if (match.kind !== 'found') {
    const isAmbiguous = match.kind === 'ambiguous';
    warn(describeUnknown(t, { name, isAmbiguous, candidates: isAmbiguous ? match.candidates : match.suggestions }));
    if (!pool && !online) warn(NO_POOL);
    process.exitCode = EXIT.failed;
    return;
  }

  const { card } = match;
  const record = cards.record?.(card.name);
  const rulings = record?.rulings ?? (online && (await online.ifReachable(online.scryfall.rulings(card.name)))) ?? [];
  const compiled = compiledRecord(card, cards);
  const faces = await facesOf(card, compiled);
  const automated = card.unread.length === 0;
  if (options.json) {
    return printJson({ name: card.name, german: card.german, automated, unread: card.unread, faces, rulings });
  }
  const lines = [
    ...faces.flatMap(({ passages }, index) => [
      ...headingOf(compiled?.card_faces[index] ?? printedOf(card, index)),
      ...passages.flatMap(passageLines),
      '',
    ]),
    automated ? 'Automated: the engine enforces all of it.' : 'Not automated: a judge rules on what is marked.',
    ...(rulings.length > 0 ? ['', 'Rulings', ...rulings.map(({ date, text }) => `  ${date}  ${text}`)] : []),
  ];
  print(lines.join('\n'));
}

async function facesOf(card: Card, record: CardRecord | undefined) {
  if (!record) return definedPassages('en', card);
  return (await import('@uhrwerk/oracle')).passagesOf(record);
}

type Heading = Omit<FaceRecord, 'oracle_text' | 'colors'>;

function printedOf({ faces, german }: Card, index: number): Heading {
  const { name, manaCost, supertypes, types, subtypes, power, toughness, loyalty } = faces[index] ?? faces[0];
  const kinds = [...supertypes, ...types].map(capitalized).join(' ');
  return {
    name,
    german: german[index],
    mana_cost: manaCost ?? '',
    type_line: subtypes.length > 0 ? `${kinds} — ${subtypes.join(' ')}` : kinds,
    power: power?.toString(),
    toughness: toughness?.toString(),
    loyalty: loyalty?.toString(),
  };
}

function headingOf({ name, german, mana_cost, type_line, power, toughness, loyalty, defense }: Heading): string[] {
  const size = power === undefined ? (loyalty ?? defense ?? '') : `${power}/${toughness}`;
  return [`${name}${german ? ` (${german})` : ''}  ${mana_cost}`, `${type_line}  ${size}`].map((line) => line.trim());
}

function passageLines({ text, abilities, continues, isUnread }: Passage): string[] {
  const became = abilities.flatMap((ability, index) => {
    const { title, rule } = describeAbility('en', ability);
    return [
      continues && index === 0 ? '→ and further' : `→ ${title} (${rule})`,
      ...paraphrase('en', ability).map((line) => `  ${line}`),
    ];
  });
  const result = isUnread ? ['✗ Not read: this needs a judge'] : became;
  return ['', ...text.split('\n').map((line) => `  ${line}`), ...result.map((line) => `    ${line}`)];
}
