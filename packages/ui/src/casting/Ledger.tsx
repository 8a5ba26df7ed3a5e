import type { LedgerLine, Ledger as Total } from '@uhrwerk/engine';
import { Lock } from 'lucide-react';
import { keyed } from '../base/keyed.ts';
import { Mana, WithMana } from '../base/Mana.tsx';
import { Rule } from '../base/Rule.tsx';
import { describeCosts, keywordName, LEDGER_LINES, msg, type Voice } from '../text/index.ts';
import styles from './Ledger.module.css';

const TEXT = {
  ledger: msg('Cost ledger', 'Kostenrechnung'),
  total: msg('Total, locked in', 'Gesamtkosten, festgelegt'),
};

export const SIGNS: Record<LedgerLine['kind'], string> = {
  printed: '',
  alternative: '',
  additional: '+',
  increase: '+',
  reduce: '−',
  floor: '↑',
};

/** The total cost, line by line in the order of 601.2f. */
export function Ledger({ ledger, voice }: { ledger: Total; voice: Voice }) {
  const { t } = voice;
  const others = ledger.components.filter(({ kind }) => kind !== 'mana' && kind !== 'payWith');
  return (
    <table className={styles.ledger} aria-label={t(TEXT.ledger)}>
      <tbody>
        {keyed(ledger.lines).map(([key, line]) => (
          <Line key={key} line={line} voice={voice} />
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td>=</td>
          <td>
            <Mana symbols={ledger.mana} />
          </td>
          <th scope="row" colSpan={3}>
            {others.length > 0 && <WithMana>{`+ ${describeCosts(voice, others)} · `}</WithMana>}
            {t(TEXT.total)} <Lock />
          </th>
        </tr>
      </tfoot>
    </table>
  );
}

function Line({ line, voice }: { line: LedgerLine; voice: Voice }) {
  const kind = line.keyword ? keywordName(voice.locale, line.keyword) : voice.t(LEDGER_LINES[line.kind]);
  const hasMana = line.mana !== '{0}' || line.other.length === 0;
  return (
    <tr>
      <td>{SIGNS[line.kind]}</td>
      <td>{hasMana && <Mana symbols={line.mana} />}</td>
      <th scope="row">
        {voice.name(line.source)}{' '}
        <small>
          {kind}
          {line.other.length > 0 && <WithMana>{`: ${describeCosts(voice, line.other)}`}</WithMana>}
        </small>
      </th>
      <td>
        <Rule rule={line.rule} />
      </td>
      <td className={styles.subtotal}>
        <Mana symbols={line.subtotal} />
      </td>
    </tr>
  );
}
