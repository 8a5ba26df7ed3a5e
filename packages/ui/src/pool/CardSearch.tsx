import { useCombobox } from 'downshift';
import { Gavel } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { Mana } from '../base/Mana.tsx';
import { cardName, msg } from '../text/index.ts';
import styles from './CardSearch.module.css';
import { GetAllCards } from './GetAllCards.tsx';
import { type CardMatch, matchesFor } from './matches.ts';
import { useAsking } from './useAsking.ts';
import { useLibrary } from './useLibrary.ts';

const NEEDS_JUDGE = msg('needs a judge', 'braucht einen Judge');
const TEXT = {
  hint: msg('English or German name', 'Deutscher oder englischer Name'),
  loading: msg('The cards are still loading…', 'Die Karten werden noch geladen …'),
  near: msg('No card here has this name. Did you mean:', 'Keine Karte hier heißt so. Meinst du:'),
  none: msg('No card here has this name.', 'Keine Karte hier heißt so.'),
  ask: msg('Ask Scryfall', 'Scryfall fragen'),
  asking: msg('Asking Scryfall…', 'Scryfall wird gefragt …'),
  missed: msg(
    'Scryfall knows no such card, or several. Try the whole name.',
    'Scryfall kennt keine solche Karte, oder mehrere. Versuche den ganzen Namen.',
  ),
};

const SHOWN = 8;

interface Props {
  label: string;
  /** With `Card.name`. The field is then emptied for the next card. */
  onPick: (name: string) => void;
}

/** Finds any card that the page has by its English or German name, and offers ways to get one that it lacks. */
export function CardSearch({ label, onPick }: Props) {
  const t = useTranslate();
  const { library, cards, isReady, user, served } = useLibrary();
  const [text, setText] = useState('');
  const [missed, setMissed] = useState<string | null>(null);
  const { ask, isAsking, problem } = useAsking();
  const { matches, isNearMiss } = useMemo(() => matchesFor(text, cards, SHOWN), [text, cards]);
  const pick = (name: string) => {
    setText('');
    onPick(name);
  };
  const box = useCombobox<CardMatch>({
    items: matches,
    inputValue: text,
    selectedItem: null,
    isOpen: matches.length > 0,
    defaultHighlightedIndex: 0,
    itemToString: () => '',
    onStateChange({ type, selectedItem }) {
      const { InputBlur, InputKeyDownEscape } = useCombobox.stateChangeTypes;
      if (type === InputKeyDownEscape) setText('');
      else if (selectedItem && type !== InputBlur) pick(selectedItem.card.name);
    },
  });

  async function askScryfall() {
    const records = await ask(() => library.lookUp([text]));
    if (records?.[0]) setText(records[0].name);
    else if (records) setMissed(text);
  }
  const miss = isNearMiss && (matches.length > 0 ? TEXT.near : TEXT.none);
  const status = !isReady && text !== '' ? TEXT.loading : isAsking ? TEXT.asking : missed === text ? TEXT.missed : miss;
  const hasPool = Boolean(user ?? served);
  const labelProps = box.getLabelProps();

  return (
    <div className={styles.search}>
      <label {...labelProps} htmlFor={labelProps.htmlFor}>
        {label}
      </label>
      <input
        {...box.getInputProps({
          onChange: ({ currentTarget }) => setText(currentTarget.value),
          // In an empty field, Escape is left to the dialog.
          onKeyDown: (event) =>
            Object.assign(event, { preventDownshiftDefault: event.key === 'Escape' && text === '' }),
        })}
        placeholder={t(TEXT.hint)}
        maxLength={200}
        spellCheck={false}
      />
      <p role="status">{status && t(status)}</p>
      <ul {...box.getMenuProps()} hidden={matches.length === 0}>
        {matches.map((item, index) => (
          <li key={item.card.name} {...box.getItemProps({ item, index })} data-lit={index === box.highlightedIndex}>
            <MatchRow {...item} />
          </li>
        ))}
      </ul>
      {isReady && text.trim() !== '' && (isNearMiss || !hasPool) && (
        <div className={styles.more}>
          <Button disabled={isAsking} onClick={() => void askScryfall()}>
            {t(TEXT.ask)}
          </Button>
          {!hasPool && <GetAllCards />}
          {problem && <p role="alert">{problem}</p>}
        </div>
      )}
    </div>
  );
}

function MatchRow({ card, spelling }: CardMatch) {
  const t = useTranslate();
  const locale = useLocale();
  const { cards } = useLibrary();
  const name = cardName(locale, cards, card.name);
  const other = name.includes(spelling) ? card.name : spelling;
  return (
    <>
      <span>
        {name} {other !== name && <small>{other}</small>}
      </span>
      {card.unread.length > 0 && <Gavel role="img" aria-hidden={false} aria-label={t(NEEDS_JUDGE)} />}
      {card.faces[0].manaCost && <Mana symbols={card.faces[0].manaCost} />}
    </>
  );
}
