import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };

const HOST = '127.0.0.1';
const PORT = 3000;

function wholeNumber(min: number, max: number) {
  return (text: string): number => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };
}

function webAddress(text: string): string {
  if (URL.parse(text)?.protocol.startsWith('http')) return text;
  throw new InvalidArgumentError('It takes an address that begins with http:// or https://.');
}

const collect = (value: string, earlier: readonly string[] = []) => [...earlier, value];

const readsCards = (command: Command): Command =>
  command
    .option('--cards <pool>', 'a card file from Scryfall or MTGJSON, in place of the one from "cards fetch"')
    .option('--names <file>', 'a JSON map of printed names to English ones');

/** Each command loads its code only when it is called. `home` is the folder of the bundle. */
export function program(home: URL): Command {
  const uhrwerk = new Command('uhrwerk')
    .description('A Magic: The Gathering rules engine that shows every step')
    .version(manifest.version)
    .exitOverride();

  readsCards(uhrwerk.command('run'))
    .description('play scenario files, and check what they expect')
    .argument('<paths...>', 'scenario files, or folders of them')
    .option('--trace', 'print every step with its rule')
    .option('--site <url>', "the debugger that a failure's link opens", webAddress, `http://${HOST}:${PORT}/`)
    .option('--json', 'print the results as JSON')
    .action(async (paths, options) => (await import('./run/command.ts')).run(paths, options));

  readsCards(uhrwerk.command('serve'))
    .description('serve the debugger')
    .option('--port <n>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), PORT)
    .option('--host <address>', 'the address to listen on', HOST)
    .action(async (options) => (await import('./serve.ts')).serve(new URL('site', home), options));

  uhrwerk
    .command('chart')
    .description('print a statechart of the engine')
    .argument('<name>', 'table, seat, turn, resolution or casting')
    .addOption(new Option('--format <format>').choices(['mermaid', 'svg', 'json']).default('mermaid'))
    .action(async (name, options) => (await import('./chart.ts')).chart(name, options));

  readsCards(uhrwerk.command('simulate'))
    .description('let bots play')
    .requiredOption('--deck <deck>', "a decklist file or a starter deck's id, once for each seat", collect)
    .requiredOption('--games <n>', 'how many games', wholeNumber(1, 10_000_000))
    .option('--seed <n>', 'seeds every shuffle and every bot', wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option('--bot <bot>', 'random (the default), greedy or a module; once for all seats, or once for each', collect)
    .addOption(
      new Option('--format <format>').choices(['free-for-all', 'clockwise', 'endless']).default('free-for-all'),
    )
    .addOption(
      new Option('--variant <variant>', 'of endless').choices(['timed', 'true-highlander', 'mutual-destruction']),
    )
    .option('--turns <n>', 'end each game after this many turns', wholeNumber(1, 1_000_000))
    .option('--check', 'assert the invariants after each input')
    .option('--jobs <n>', 'threads to play in', wholeNumber(1, 256), 1)
    .option('--out <folder>', 'where broken games are saved', 'broken-games')
    .option('--json', 'print the results as JSON')
    .action(async (options) =>
      (await import('./simulate/command.ts')).simulate(new URL('simulate-job.js', home), options),
    );

  addCardCommands(uhrwerk.command('cards').description('get real cards, and see how the engine reads them'));
  addDeckCommands(uhrwerk.command('deck').description('read decklists'));
  return uhrwerk;
}

function addCardCommands(cards: Command): void {
  cards
    .command('fetch')
    .description("download Scryfall's cards into your cache folder, where the other commands find them")
    .option('--mtgjson', "also download MTGJSON's German names and rulings")
    .option('--json', 'print the result as JSON')
    .action(async (options) => (await import('./cards/fetch.ts')).fetchCards(options));

  readsCards(cards.command('show'))
    .description('print a card, and how the engine reads it')
    .argument('<name...>', 'in English or German')
    .option('--online', 'ask Scryfall for the card and its rulings, if they are not here')
    .option('--json', 'print the card as JSON')
    .action(async (words, options) => (await import('./cards/show.ts')).show(words.join(' '), options));

  readsCards(cards.command('coverage'))
    .description('print the share of cards that is automated, and the commonest unread phrases')
    .option('--top <n>', 'how many phrases', wholeNumber(0, 100_000), 30)
    .option('--json', 'print the results as JSON')
    .action(async (options) => (await import('./cards/coverage.ts')).showCoverage(options));
}

function addDeckCommands(deck: Command): void {
  readsCards(deck.command('check'))
    .description('read a decklist, and check it for Common-Highlander')
    .argument('<file>', "a decklist file or a starter deck's id")
    .option('--min-cards <n>', 'the smallest deck (default: 200)', wholeNumber(0, 20_000))
    .option('--max-copies <n>', 'of any card but basic lands (default: 1)', wholeNumber(1, 20_000))
    .addOption(
      new Option('--max-rarity <rarity>', 'uncommon by default').choices(['common', 'uncommon', 'rare', 'mythic']),
    )
    .option('--online', 'ask Scryfall for the cards and rarities that are not here')
    .option('--json', 'print the results as JSON')
    .action(async (file, options) => (await import('./decks/check.ts')).check(file, options));
}
