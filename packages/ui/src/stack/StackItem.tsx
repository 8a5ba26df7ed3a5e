import { characteristicsOf, controllerOf, type ObjectId, objectAt } from '@uhrwerk/engine';
import { WithMana } from '../base/Mana.tsx';
import { useScene } from '../base/scene.tsx';
import { Card } from '../card/Card.tsx';
import { capitalized, describeEvent, describePayment, keywordName, msg, subjectOf } from '../text/index.ts';
import { Reorder, type Reordering } from './Reorder.tsx';
import styles from './Stack.module.css';
import { describeTargets } from './targets.ts';

const TEXT = {
  casting: msg('being cast', 'wird gewirkt'),
  activating: msg('being activated', 'wird aktiviert'),
  resolving: msg('resolving', 'wird verrechnet'),
  cause: msg('Trigger', 'Auslöser'),
  paid: msg('Paid', 'Bezahlt'),
};

/** A spell or ability, with all that was chosen and paid for it. */
export function StackItem({ id, reordering }: { id: ObjectId; reordering?: Reordering }) {
  const { game, voice } = useScene();
  const { t, locale } = voice;
  const { spell, memory, kind } = objectAt(game, id);
  const frame = game.state.frames.findLast(({ object }) => object === id);
  const progress =
    frame && (frame.kind === 'resolution' ? TEXT.resolving : kind === 'ability' ? TEXT.activating : TEXT.casting);
  const hasX = memory.x !== undefined && (memory.x > 0 || characteristicsOf(game, id).manaCost?.includes('X'));
  const trigger = spell?.ability?.kind === 'triggered' ? spell.scope : undefined;
  const facts = [
    [t(TEXT.cause), trigger?.event && describeEvent(voice, trigger.event)],
    [subjectOf(voice, 'modes'), spell?.modes.map((mode) => mode + 1).join(', ')],
    [subjectOf(voice, 'alternative'), memory.paid?.map((keyword) => keywordName(locale, keyword)).join(', ')],
    [subjectOf(voice, 'splice'), voice.names(spell?.spliced ?? [])],
    ['X', hasX ? String(memory.x) : ''],
    [subjectOf(voice, 'targets'), spell && describeTargets(voice, spell).join(', ')],
    [t(TEXT.paid), spell?.payments.map((payment) => describePayment(voice, payment)).join(', ')],
  ] as const;
  return (
    <li className={styles.item} data-open={frame ? true : undefined}>
      <Card id={id} />
      <div>
        <header>
          <h3>{capitalized(voice.name(id))}</h3>
          <p>
            {voice.name(controllerOf(game, id))}
            {progress && <em> · {t(progress)}</em>}
          </p>
          <Reorder scope={trigger} reordering={reordering} />
        </header>
        <dl>
          {facts.map(
            ([term, value]) =>
              value && (
                <div key={term}>
                  <dt>{term}</dt>
                  <dd>
                    <WithMana>{value}</WithMana>
                  </dd>
                </div>
              ),
          )}
        </dl>
      </div>
    </li>
  );
}
