import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };

function wholeNumber(min: number, max: number) {
  return (text: string): number => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };
}

const collect = (value: string, earlier: readonly string[] = []) => [...earlier, value];

/** Each command loads its code only when it is called. `home` is the folder of the bundle. */
export function program(home: URL): Command {
  const uhrwerk = new Command('uhrwerk')
    .description('A Magic: The Gathering rules engine that shows every step')
    .version(manifest.version)
    .exitOverride();

  uhrwerk
    .command('run')
    .description('play scenario files, and check what they expect')
    .argument('<paths...>', 'scenario files, or folders of them')
    .option('--trace', 'print every step with its rule')
    .option('--json', 'print the results as JSON')
    .action(async (paths, options) => (await import('./run/command.ts')).run(paths, options));

  uhrwerk
    .command('serve')
    .description('serve the debugger')
    .option('--port <n>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), 3000)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .action(async (options) => (await import('./serve.ts')).serve(new URL('site', home), options));

  uhrwerk
    .command('chart')
    .description('print a statechart of the engine')
    .argument('<name>', 'table, seat, turn, resolution or casting')
    .addOption(new Option('--format <format>').choices(['mermaid', 'svg', 'json']).default('mermaid'))
    .action(async (name, options) => (await import('./chart.ts')).chart(name, options));

  uhrwerk
    .command('simulate')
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

  return uhrwerk;
}
