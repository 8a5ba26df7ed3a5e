import type { Ledger } from '@uhrwerk/engine';
import type { ReactNode } from 'react';
import { WithMana } from '../base/Mana.tsx';
import { Rule } from '../base/Rule.tsx';
import { useScene } from '../base/scene.tsx';
import { SIGNS } from '../casting/Ledger.tsx';
import { RefusalNote } from '../casting/RefusalNote.tsx';
import { describeDemands } from '../text/demands.ts';
import { describeRefusal, msg, type Voice, voiceOf } from '../text/index.ts';
import type { WhyNot } from './why-not.ts';

const TOTAL = msg('It costs {mana}', 'Es kostet {mana}');

/** A refusal with all that is behind it: the cards that raise a cost, that shield a target, or what is asked for. */
export function WhyNotNote({ whyNot, heading, children }: { whyNot: WhyNot; heading?: string; children?: ReactNode }) {
  const scene = useScene();
  const { refusal, game = scene.game, demands = [], shielded = [], ledger } = whyNot;
  const voice = voiceOf(scene.voice.locale, game);
  return (
    <RefusalNote refusal={refusal} voice={voice} heading={heading}>
      {describeDemands(voice, demands)} {ledger && <WithMana>{describeTotal(voice, ledger)}</WithMana>}
      {shielded.map((shield) => (
        <span key={shield.objects[0]}>
          {describeRefusal(voice, shield)} <Rule rule={shield.rule} />{' '}
        </span>
      ))}{' '}
      {children}
    </RefusalNote>
  );
}

function describeTotal({ t, name }: Voice, { mana, lines }: Ledger): string {
  const changes = lines
    .filter(({ kind }) => SIGNS[kind])
    .map((line) => `${SIGNS[line.kind]}${line.mana} ${name(line.source)}`);
  return `${t(TOTAL, { mana })}${changes.length > 0 ? `: ${changes.join('; ')}` : ''}.`;
}
