import { type Format, isSameName, type Plan, rollPlan } from '@uhrwerk/engine/paper';
import { Dices } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { keyed } from '../../base/keyed.ts';
import { useTranslate } from '../../base/locale.tsx';
import { msg } from '../../text/index.ts';
import { Chips } from '../form/Chips.tsx';
import { ClosingField } from '../form/ClosingField.tsx';
import formStyles from '../form/form.module.css';
import type { Shelved } from '../saving/shelf.ts';
import { draftAfter, faultOf, settled, withTables } from './draft.ts';
import styles from './Home.module.css';
import { optionOf, SETTINGS, type Setting } from './options.ts';
import { Players } from './Players.tsx';

const TEXT = {
  players: msg('Who plays', 'Wer spielt'),
  rules: msg('Rules', 'Regeln'),
  clockwise: msg('Clockwise, as you sit', 'Im Uhrzeigersinn, wie ihr sitzt'),
  table: msg('Table {n}, clockwise', 'Tisch {n}, im Uhrzeigersinn'),
  tables: msg('Tables', 'Tische'),
  count: msg('{n, plural, one {One table} other {Two tables}}', '{n, plural, one {Ein Tisch} other {Zwei Tische}}'),
  seating: msg(
    '{n, plural, one {Everyone sits in one ring.} other {Whoever is out comes back at the other table, if three stay behind.}}',
    '{n, plural, one {Alle sitzen in einer Runde.} other {Wer ausscheidet, steigt am anderen Tisch ein, wenn drei zurückbleiben.}}',
  ),
  start: msg('Roll and start', 'Würfeln und beginnen'),
};

const MOST_REMEMBERED = 12;

interface Props {
  /** The latest comes first. */
  earlier: readonly Shelved[];
  onStart: (plan: Plan) => void;
}

export function SetUp({ earlier, onStart }: Props) {
  const t = useTranslate();
  const [draft, setDraft] = useState(() => draftAfter(earlier[0]?.head));
  const [tried, setTried] = useState(false);
  const { format, tables } = draft;
  const game = settled(draft);
  const fault = faultOf(game);
  const isEndless = format.name === 'endless';

  const known = new Set(earlier.flatMap(({ players }) => players));
  const remembered = [...known].filter((name) => !tables.flat().some((seated) => isSameName(seated, name)));

  const change = (changes: Partial<Format>) =>
    setDraft({ ...(changes.name === 'clockwise' ? withTables(draft, 1) : draft), format: { ...format, ...changes } });
  const choice = (setting: Setting) => (
    <Chips<string | null>
      legend={t(SETTINGS[setting].legend)}
      chosen={format[setting]}
      options={SETTINGS[setting].options.map(({ value, name }) => [value, t(name)])}
      onChoose={(value) => change({ [setting]: value })}
    >
      {t(optionOf(format, setting)?.line ?? SETTINGS[setting].legend)}
    </Chips>
  );
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    setTried(true);
    if (!fault) onStart(rollPlan(game.format, game.tables, new Date().toISOString()));
  };

  return (
    <form className={styles.setUp} onSubmit={start}>
      <section className={formStyles.group}>
        <h2>{t(TEXT.players)}</h2>
        {keyed(tables).map(([table, names]) => (
          <Players
            key={table}
            legend={tables.length > 1 ? t(TEXT.table, { n: table + 1 }) : t(TEXT.clockwise)}
            names={names}
            remembered={remembered.slice(0, MOST_REMEMBERED)}
            onChange={(names) => setDraft({ ...draft, tables: tables.with(table, names) })}
          />
        ))}
        {isEndless && (
          <Chips
            legend={t(TEXT.tables)}
            chosen={tables.length}
            options={[1, 2].map((n) => [n, t(TEXT.count, { n })])}
            onChoose={(count) => setDraft(withTables(draft, count))}
          >
            {t(TEXT.seating, { n: tables.length })}
          </Chips>
        )}
      </section>
      <section className={formStyles.group}>
        <h2>{t(TEXT.rules)}</h2>
        {choice('name')}
        {choice('reversal')}
        {isEndless && choice('variant')}
        {isEndless && choice('reward')}
        {isEndless && format.variant !== 'true-highlander' && (
          <ClosingField time={format.endsAt} onChange={(endsAt) => change({ endsAt })} />
        )}
      </section>
      <footer>
        {tried && fault && (
          <p role="alert" className={formStyles.fault}>
            {t(...fault)}
          </p>
        )}
        <Button type="submit" tone="primary">
          <Dices /> {t(TEXT.start)}
        </Button>
      </footer>
    </form>
  );
}
