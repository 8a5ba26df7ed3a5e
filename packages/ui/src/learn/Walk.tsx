import type { CardSource } from '@uhrwerk/engine';
import { ChevronLeft, ChevronRight, Play } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import { SceneProvider } from '../base/scene.tsx';
import { STEP_PANELS } from '../casting/steps/index.ts';
import { type Situation, wordsOf } from '../gallery/situations.ts';
import { CASTING_STATES, LOCALES, type Locale, msg } from '../text/index.ts';
import { EXAMPLES, firstCastOf } from './examples.ts';
import styles from './learn.module.css';

const MEMORY_AIDS = msg(
  'All Crazy Teens Have Legally Tried Magic Pills',
  'Alle Ovalen Zecken Wollen Langsame Graue Mäuse Beißen',
);
const STATES = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
const STEPS = STATES.slice(0, -1);

const TEXT = {
  intro: msg(
    'At the table, casting a spell is one gesture. The rules take it in eight steps, and each needs what the steps before it have settled. Judges remember the order by its first letters:',
    'Am Tisch ist das Wirken eine einzige Bewegung. Die Regeln machen acht Schritte daraus, und jeder braucht, was die Schritte davor festgelegt haben. Judges merken sich die Reihenfolge an den Anfangsbuchstaben:',
  ),
  steps: msg('Steps', 'Schritte'),
  example: msg('Example', 'Beispiel'),
  back: msg('Back', 'Zurück'),
  next: msg('Next', 'Weiter'),
  open: msg('Play this example', 'Beispiel spielen'),
  practise: msg('On to the gallery', 'Weiter zur Galerie'),
};

interface Props {
  situations: readonly Situation[];
  cards: CardSource;
  /** 0 is the memory aids, then come the steps and the ending. */
  firstPage?: number;
  onOpen: (situation: Situation) => void;
  onDone: () => void;
}

/** The eight steps, each at work in a real cast. */
export function Walk({ situations, cards, firstPage = 0, onOpen, onDone }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const [page, setPage] = useState(firstPage);
  const state = STATES[page - 1];
  const situation = state && situations.find(({ id }) => id.startsWith(EXAMPLES[state]));
  const isLast = page === STATES.length;
  return (
    <div className={styles.walk}>
      {state && (
        <nav aria-label={t(TEXT.steps)}>
          {MEMORY_AIDS[locale].split(' ').map((word, index) => (
            <Button
              key={word}
              tone="quiet"
              aria-current={index === page - 1 && 'step'}
              onClick={() => setPage(index + 1)}
            >
              <Initial word={word} />
            </Button>
          ))}
        </nav>
      )}
      <div aria-live="polite">
        {situation ? <Example state={state} situation={situation} cards={cards} /> : <MemoryAids />}
      </div>
      <footer>
        <Button aria-label={t(TEXT.back)} disabled={page === 0} onClick={() => setPage(page - 1)}>
          <ChevronLeft />
        </Button>
        {situation && (
          <Button onClick={() => onOpen(situation)}>
            <Play /> {t(TEXT.open)}
          </Button>
        )}
        <Button tone="primary" onClick={isLast ? onDone : () => setPage(page + 1)}>
          {t(isLast ? TEXT.practise : TEXT.next)} <ChevronRight />
        </Button>
      </footer>
    </div>
  );
}

const Initial = ({ word }: { word: string }) => (
  <span>
    <b className={styles.initial}>{word[0]}</b>
    {word.slice(1)}
  </span>
);

function MemoryAids() {
  const own = useLocale();
  const aid = (locale: Locale) => (
    <ol key={locale} lang={locale}>
      {STEPS.map((step, index) => (
        <li key={step}>
          <Initial word={MEMORY_AIDS[locale].split(' ')[index] ?? ''} />{' '}
          <small>{CASTING_STATES[step].name[locale]}</small>
        </li>
      ))}
    </ol>
  );
  return (
    <div className={styles.aids}>
      <p>{useTranslate()(TEXT.intro)}</p>
      {[own, ...LOCALES.filter((other) => other !== own)].map(aid)}
    </div>
  );
}

function Example({
  state,
  situation: { scenario },
  cards,
}: {
  state: keyof typeof EXAMPLES;
  situation: Situation;
  cards: CardSource;
}) {
  const t = useTranslate();
  const { note = '' } = wordsOf(useLocale(), scenario);
  const { game, cast } = useMemo(() => firstCastOf(scenario, cards), [scenario, cards]);
  const StepPanel = STEP_PANELS[state];
  return (
    <SceneProvider game={game}>
      <div className={styles.step}>
        <StepPanel cast={cast} />
      </div>
      <p className={styles.example}>
        <b>{t(TEXT.example)}</b> <WithMana>{note}</WithMana>
      </p>
    </SceneProvider>
  );
}
