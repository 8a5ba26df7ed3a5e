import { X } from 'lucide-react';
import { use, useId, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useScene } from '../base/scene.tsx';
import { type Breakpoint, stopsAt } from '../session/breakpoints.ts';
import type { Cursor } from '../session/timeline.ts';
import { EVENT_TYPES } from '../text/events.ts';
import { type Message, msg, type Voice } from '../text/index.ts';
import { STATE_IDS } from '../text/states.ts';
import styles from './Breakpoints.module.css';
import { BreakpointsContext } from './context.ts';

const TEXT = {
  title: msg('Breakpoints', 'Haltepunkte'),
  kind: msg('Break on', 'Anhalten bei'),
  add: msg('Add', 'Setzen'),
  remove: msg('Remove {breakpoint}', '{breakpoint} entfernen'),
  here: msg('stopped here', 'hier angehalten'),
  noRule: msg('A rule’s number looks like 704, 601.2f or E3.', 'Eine Regelnummer sieht aus wie 704, 601.2f oder E3.'),
  noCard: msg('No card is named “{text}”.', 'Keine Karte heißt „{text}“.'),
};

const KINDS: Record<Breakpoint['on'], Message> = {
  state: msg('State', 'Zustand'),
  event: msg('Event', 'Ereignis'),
  rule: msg('Rule', 'Regel'),
  card: msg('Card', 'Karte'),
};

const LISTED: Partial<Record<Breakpoint['on'], readonly string[]>> = { state: STATE_IDS, event: EVENT_TYPES };
const RULE_NUMBER = /^(\d{3}(\.\d+[a-z]{0,2})?|[UEV]\d+(\.\d+)?)$/i;
const SUGGESTIONS = 8;

const labelOf = ({ t, cardName }: Voice, { on, value }: Breakpoint) =>
  `${t(KINDS[on])} ${on === 'card' ? cardName(value) : value}`;

export function Breakpoints({ cursor }: { cursor: Cursor }) {
  const { game, voice } = useScene();
  const { t } = voice;
  const list = use(BreakpointsContext);
  if (!list) return null;
  return (
    <section className={styles.breakpoints} aria-label={t(TEXT.title)}>
      <h3>{t(TEXT.title)}</h3>
      <NewBreakpoint onAdd={(breakpoint) => list.has(breakpoint) || list.toggle(breakpoint)} />
      <ul>
        {list.all.map((breakpoint) => {
          const label = labelOf(voice, breakpoint);
          const isHere = stopsAt(breakpoint, cursor, game.cards);
          return (
            <li key={label} aria-current={isHere}>
              <span>
                {label} {isHere && <small>{t(TEXT.here)}</small>}
              </span>
              <Button
                tone="quiet"
                aria-label={t(TEXT.remove, { breakpoint: label })}
                onClick={() => list.toggle(breakpoint)}
              >
                <X />
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function NewBreakpoint({ onAdd }: { onAdd: (breakpoint: Breakpoint) => void }) {
  const { game, voice } = useScene();
  const { t } = voice;
  const [{ on, text, problem }, setDraft] = useState<{ on: Breakpoint['on']; text: string; problem?: string }>({
    on: 'state',
    text: 'casting.cost',
  });
  const suggestions = useId();
  const options = LISTED[on];
  const field = {
    'aria-label': t(KINDS[on]),
    value: text,
    onChange: ({ target }: { target: { value: string } }) => setDraft({ on, text: target.value }),
  };

  function add() {
    const match = on === 'card' ? game.cards.find(text) : null;
    if (match && match.kind !== 'found') return setDraft({ on, text, problem: t(TEXT.noCard, { text }) });
    if (on === 'rule' && !RULE_NUMBER.test(text.trim())) return setDraft({ on, text, problem: t(TEXT.noRule) });
    onAdd({ on, value: match?.card.name ?? text.trim() } as Breakpoint);
    return setDraft({ on, text: options ? text : '' });
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <select
        aria-label={t(TEXT.kind)}
        value={on}
        onChange={({ target }) => {
          const on = target.value as Breakpoint['on'];
          setDraft({ on, text: LISTED[on]?.[0] ?? '' });
        }}
      >
        {Object.entries(KINDS).map(([kind, name]) => (
          <option key={kind} value={kind}>
            {t(name)}
          </option>
        ))}
      </select>
      {options ? (
        <select {...field}>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input {...field} list={suggestions} />
      )}
      <datalist id={suggestions}>
        {on === 'card' && game.cards.search(text, SUGGESTIONS).map((name) => <option key={name} value={name} />)}
      </datalist>
      <Button type="submit">{t(TEXT.add)}</Button>
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
