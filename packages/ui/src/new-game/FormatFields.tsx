import { useTranslate } from '../base/locale.tsx';
import { VARIANTS } from '../gallery/topics.ts';
import { DIRECTIONS, msg } from '../text/index.ts';
import { Choice } from './Choice.tsx';
import styles from './NewGame.module.css';
import { FORMATS, REVERSALS, REWARDS } from './options.ts';
import type { GamePlan } from './plan.ts';

const TEXT = {
  format: msg('Format', 'Format'),
  direction: msg('Attack direction', 'Angriffsrichtung'),
  rolled: msg('rolled', 'gewürfelt'),
  reversal: msg('Reversal', 'Richtungswechsel'),
  reward: msg('Reward', 'Belohnung'),
  variant: msg('Variant', 'Variante'),
  none: msg('None', 'Keine'),
  endsAt: msg('Closing time', 'Spielende'),
  long: msg(
    'This variant has no set length, and can run very long (V2.3).',
    'Diese Variante hat keine feste Dauer und kann sehr lang werden (V2.3).',
  ),
};

type Options = GamePlan['format'];

export function FormatFields({ format, onChange }: { format: Options; onChange: (format: Options) => void }) {
  const t = useTranslate();
  const set = (change: Partial<Options>) => onChange({ ...format, ...change });
  return (
    <div className={styles.fields}>
      <Choice label={t(TEXT.format)} value={format.name} options={FORMATS} onChange={(name) => set({ name })} />
      {format.name !== 'free-for-all' && (
        <>
          <Choice
            label={t(TEXT.direction)}
            value={format.direction}
            options={DIRECTIONS}
            none={TEXT.rolled}
            onChange={(direction) => set({ direction })}
          />
          <Choice
            label={t(TEXT.reversal)}
            value={format.reversal}
            options={REVERSALS}
            onChange={(reversal) => set({ reversal })}
          />
        </>
      )}
      {format.name === 'endless' && (
        <>
          <Choice
            label={t(TEXT.reward)}
            value={format.reward}
            options={REWARDS}
            none={TEXT.none}
            onChange={(reward) => set({ reward })}
          />
          <Choice
            label={t(TEXT.variant)}
            value={format.variant}
            options={VARIANTS}
            none={TEXT.none}
            onChange={(variant) => set({ variant })}
          />
          {format.variant === 'true-highlander' ? (
            <p>{t(TEXT.long)}</p>
          ) : (
            <label>
              {t(TEXT.endsAt)}
              <input
                type="time"
                value={format.endsAt ?? ''}
                onChange={({ target }) => set({ endsAt: target.value || null })}
              />
            </label>
          )}
        </>
      )}
    </div>
  );
}
