import { keyed } from '../base/keyed.ts';
import { WithMana } from '../base/Mana.tsx';
import { Rule } from '../base/Rule.tsx';
import { useScene } from '../base/scene.tsx';
import { rulesOf } from '../session/breakpoints.ts';
import { askedBefore, type Cursor, microstepAt, stateBefore } from '../session/timeline.ts';
import { describeInput, describeNote, msg, voiceOf } from '../text/index.ts';
import { Changes, NONE } from './Changes.tsx';
import styles from './Transition.module.css';
import { Value } from './Value.tsx';

const TEXT = {
  transition: msg('Transition', 'Übergang'),
  event: msg('Event', 'Ereignis'),
  eventless: msg('none: the machine goes on by itself', 'keines: Die Maschine läuft von selbst weiter'),
  guards: msg('Guards', 'Guards'),
  noGuards: msg('none: the event chooses the edge', 'keine: Das Ereignis wählt die Kante'),
  passed: msg('passed', 'erfüllt'),
  failed: msg('failed', 'nicht erfüllt'),
  action: msg('Action', 'Aktion'),
  changes: msg('Changes', 'Änderungen'),
  data: msg('Data', 'Daten'),
};

/** One microstep as the machine took it. */
export function Transition({ cursor }: { cursor: Cursor }) {
  const scene = useScene();
  const microstep = microstepAt(cursor);
  const { from, position, input, guards, task, notes, question, refusal, state } = microstep;
  const voice = voiceOf(scene.voice.locale, { state, cards: scene.game.cards });
  const { t } = voice;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className={styles.transition} aria-label={t(TEXT.transition)} tabIndex={0}>
      <h3>
        <code>{from}</code> → <code>{position}</code>{' '}
        {rulesOf(microstep).map((rule) => (
          <Rule key={rule} rule={rule} />
        ))}
      </h3>
      <dl>
        <dt>{t(TEXT.event)}</dt>
        <dd>
          {input ? (
            <>
              <code>{JSON.stringify(input)}</code> <i>{describeInput(voice, input, askedBefore(cursor.move))}</i>
            </>
          ) : (
            <i>{t(TEXT.eventless)}</i>
          )}
        </dd>
        <dt>{t(TEXT.guards)}</dt>
        <dd className={styles.guards}>
          {guards.length === 0 && <i>{t(input ? TEXT.noGuards : NONE)}</i>}
          {keyed(guards).map(([key, { name, passed }]) => (
            <code key={key} data-passed={passed}>
              <span role="img" aria-label={t(passed ? TEXT.passed : TEXT.failed)}>
                {passed ? '✓' : '✗'}
              </span>{' '}
              {name}
            </code>
          ))}
        </dd>
        <dt>{t(TEXT.action)}</dt>
        <dd>
          <code>{task}</code>
          {keyed(notes).map(([key, note]) => (
            <p key={key}>
              <code data-kind>{note.kind === 'event' ? note.event.type : note.kind}</code>{' '}
              <WithMana>{describeNote(voice, note)}</WithMana>
            </p>
          ))}
        </dd>
        <dt>{t(TEXT.changes)}</dt>
        <dd>
          <Changes before={stateBefore(cursor)} after={state} voice={voice} />
        </dd>
        <dt>{t(TEXT.data)}</dt>
        <dd>
          {Object.entries({ state, notes, question, refusal }).map(
            ([name, value]) => value && <Value key={name} name={name} value={value} />,
          )}
        </dd>
      </dl>
    </section>
  );
}
