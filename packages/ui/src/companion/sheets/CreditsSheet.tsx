import { type Elimination, eliminationsOf, type PlayerId } from '@uhrwerk/engine/paper';
import { keyed } from '../../base/keyed.ts';
import { msg } from '../../text/index.ts';
import { Chips } from '../form/Chips.tsx';
import styles from '../form/form.module.css';
import { useTable } from '../table.ts';
import { Sheet } from './Sheet.tsx';

export const CORRECT_CREDIT = msg('Correct a credit', 'Gutschrift ändern');

const TEXT = {
  nobody: msg('Nobody', 'Niemand'),
  none: msg('Nobody has been put out at this table.', 'An diesem Tisch wurde noch niemand hinausgeworfen.'),
  how: msg(
    'Later play stands. Points and life change hands, and so does a reward that has yet to come.',
    'Das weitere Spiel bleibt. Punkte und Leben wechseln den Besitzer, ebenso eine Belohnung, die noch aussteht.',
  ),
  which: msg('{player}, out in turn {turn}', '{player}, ausgeschieden in Zug {turn}'),
};

export function CreditsSheet() {
  const { state, voice, act } = useTable();
  const { t, name } = voice;
  const credited = keyed(state.eliminations).filter(([, { reason }]) => reason !== 'concession');
  return (
    <Sheet title={CORRECT_CREDIT}>
      <p className={styles.hint}>{t(credited.length > 0 ? TEXT.how : TEXT.none)}</p>
      {credited.reverse().map(([index, out]) => (
        <CreditChips
          key={index}
          legend={t(TEXT.which, { player: name(out.player), turn: out.turn })}
          candidates={state.chairs}
          out={out}
          onChoose={(credit) =>
            act({
              do: 'credit',
              player: name(out.player),
              nth: eliminationsOf(state, out.player).indexOf(index) + 1,
              credit: credit === null ? null : name(credit),
            })
          }
        />
      ))}
    </Sheet>
  );
}

interface Props {
  legend: string;
  candidates: readonly PlayerId[];
  out: Elimination;
  onChoose: (credit: PlayerId | null) => void;
}

export function CreditChips({ legend, candidates, out, onChoose }: Props) {
  const { t, name } = useTable().voice;
  const others = candidates.filter((player) => player !== out.player).map((player) => [player, name(player)] as const);
  return (
    <Chips<PlayerId | null>
      legend={legend}
      chosen={out.credit}
      options={[...others, [null, t(TEXT.nobody)]]}
      onChoose={onChoose}
    />
  );
}
