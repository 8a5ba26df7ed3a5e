import { Evening, type Plan } from '@uhrwerk/engine/paper';
import { useEffect, useState } from 'react';
import { type Locale, msg, translate } from '../../text/index.ts';
import { Game } from '../game.ts';
import { exportGame } from './download.ts';
import { readGame, UnreadableGame } from './file.ts';
import { keep } from './keeper.ts';
import { deleteGame, listGames, loadGame, newPlace, type Place, type Shelved, touchGame } from './shelf.ts';

const FAILED = msg('That did not work: {why}', 'Das hat nicht geklappt: {why}');

interface Current {
  readonly game: Game;
  readonly place: Place;
}

export type Games = ReturnType<typeof useGames>;

/** The game in play and those in storage. The page opens on the one that was touched last. */
export function useGames() {
  const [screen, setScreen] = useState<'loading' | 'home' | 'table'>('loading');
  const [current, setCurrent] = useState<Current | null>(null);
  const [shelf, setShelf] = useState<readonly Shelved[]>([]);
  const [isSaved, setSaved] = useState(true);
  const [fault, setFault] = useState<{ readonly error: unknown } | null>(null);

  useEffect(() => (current ? keep(current.game, current.place, setSaved) : undefined), [current]);

  const play = (evening: Evening, place = newPlace()) => {
    // A game that storage did not take is handed over as a file, before another takes its place.
    if (current?.game.evening.steps.length && !isSaved) exportGame(current.game.evening);
    setCurrent({ game: new Game(evening), place });
    setFault(null);
    setSaved(true);
    setScreen('table');
  };
  // Where storage is blocked there are no past games, and the first write says so.
  const stored = () => listGames().catch(() => []);
  const goHome = async () => {
    setShelf(await stored());
    setScreen('home');
  };
  const attempt = (job: () => Promise<void>) =>
    void job().catch((error: unknown) => {
      setFault({ error });
      return goHome();
    });
  const open = async (id: string) => {
    const { evening, place } = await loadGame(id);
    // A full disk must not keep a game from opening.
    await touchGame(id).catch(() => {});
    play(evening, place);
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: once, as the page opens.
  useEffect(() => {
    attempt(async () => {
      const [latest] = await stored();
      await (latest ? open(latest.id) : goHome());
    });
  }, []);

  return {
    screen,
    current,
    shelf,
    isSaved,
    fault: fault && ((locale: Locale) => explain(fault.error, locale)),
    start(plan: Plan) {
      play(new Evening(plan));
      // Asks the browser not to clear the games away when space runs short.
      void navigator.storage?.persist().catch(() => {});
    },
    leave: () => attempt(goHome),
    resume: () => setScreen('table'),
    open: (id: string) => attempt(() => open(id)),
    import: (file: File) => attempt(async () => play(await readGame(file))),
    delete: (id: string) =>
      attempt(async () => {
        await deleteGame(id);
        if (id === current?.place.id && isSaved) setCurrent(null);
        await goHome();
      }),
  };
}

const explain = (error: unknown, locale: Locale): string =>
  error instanceof UnreadableGame ? error.explain(locale) : translate(locale, FAILED, { why: String(error) });
