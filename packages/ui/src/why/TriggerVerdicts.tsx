import { characteristicsOf, type Game, gameAt, type ObjectId, objectAt } from '@uhrwerk/engine';
import { type Miss, verdictsOn } from '@uhrwerk/engine/explain';
import { keyed } from '../base/keyed.ts';
import { Rule } from '../base/Rule.tsx';
import { useScene } from '../base/scene.tsx';
import { beside } from '../session/stops.ts';
import { type Cursor, type Move, microstepAt, stateBefore } from '../session/timeline.ts';
import { describeDemands } from '../text/demands.ts';
import { capitalized, describeEvent, type Message, msg, type Voice, voiceOf, ZONES } from '../text/index.ts';
import { Finding, Outcome, Section } from './parts.tsx';

const TEXT = {
  title: msg('Did it trigger this turn?', 'In diesem Zug ausgelöst?'),
  triggered: msg('It triggered.', 'Ausgelöst.'),
  missed: msg('It did not trigger.', 'Nicht ausgelöst.'),
  which: msg('Triggered ability {n}:', 'Ausgelöste Fähigkeit {n}:'),
  nothing: msg(
    'Nothing of the kind that it waits for has happened.',
    'Es ist nichts von der Art passiert, auf die sie wartet.',
  ),
  nobody: msg('what happened', 'was passiert ist'),
};

const MISSES: Record<Miss['code'], Message> = {
  elsewhere: msg(
    'The ability does not work where the card then was: {zone}.',
    'Die Fähigkeit wirkt nicht dort, wo die Karte da war: {zone}.',
  ),
  lost: msg(
    '{n, plural, =0 {The card did not have the ability then.} other {{by} had taken the ability away.}}',
    '{n, plural, =0 {Die Karte hatte die Fähigkeit da nicht.} other {{by} hatte die Fähigkeit entfernt.}}',
  ),
  replaced: msg(
    '{by} replaced or prevented the event, so it never happened.',
    '{by} hat das Ereignis ersetzt oder verhindert, es fand also nie statt.',
  ),
  forbidden: msg('{by} keeps that from triggering anything.', '{by} verhindert, dass dies etwas auslöst.'),
  wrongParty: msg('{party} is not what it waits for.', '{party} ist nicht das, worauf sie wartet.'),
  wrongZone: msg(
    'It waits for a move {part, select, from {out of} other {into}} another zone: {zone}.',
    'Sie wartet auf einen Wechsel {part, select, from {aus einer anderen} other {in eine andere}} Zone: {zone}.',
  ),
  wrongPlace: msg('It waits for number {nth} of these in a turn.', 'Sie wartet auf das {nth}. Mal in einem Zug.'),
  otherEvent: msg(
    'It waits for this to happen in another way.',
    'Sie wartet darauf, dass dies auf andere Weise passiert.',
  ),
  isolated: msg(
    'Nothing crosses between a build-up turn and the rest of the game.',
    'Zwischen einem Aufbauzug und dem übrigen Spiel wirkt nichts.',
  ),
  conditionFalse: msg(
    'Its condition was not true at that moment.',
    'Ihre Bedingung war in diesem Moment nicht erfüllt.',
  ),
  onlyOnce: msg('It triggers only once each turn.', 'Sie wird nur einmal pro Zug ausgelöst.'),
};

const MOST_SHOWN = 8;

/** The latest events that came near to triggering an object's abilities, and why each did or did not. */
export function TriggerVerdicts({ id, line, cursor }: { id: ObjectId; line: readonly Move[]; cursor: Cursor }) {
  const { game, voice } = useScene();
  const { t, locale } = voice;
  const found = verdictsBefore(game, id, line, cursor);
  const { length } = characteristicsOf(game, id).abilities.filter(({ kind }) => kind === 'triggered');
  if (found.length + length === 0) return null;
  return (
    <Section title={t(TEXT.title)}>
      {found.length === 0 && (
        <p>
          {t(TEXT.nothing)} <Rule rule="603.2" />
        </p>
      )}
      <ul>
        {keyed(found).map(([key, { ability, event, miss, after }]) => (
          <Finding key={key} title={describeEvent(voiceOf(locale, after), event)}>
            <Outcome isGood={!miss}>
              {length > 1 && t(TEXT.which, { n: ability + 1 })} <b>{t(miss ? TEXT.missed : TEXT.triggered)}</b>{' '}
              {miss && describeMiss(voiceOf(locale, after), miss)} <Rule rule={miss?.rule ?? '603.2'} />
            </Outcome>
          </Finding>
        ))}
      </ul>
    </Section>
  );
}

/** The latest first. */
function verdictsBefore(game: Game, id: ObjectId, line: readonly Move[], cursor: Cursor) {
  const found = [];
  const { table, turn } = game.state;
  for (
    let at = cursor, earlier = beside(line, at, -1);
    earlier && found.length < MOST_SHOWN;
    at = earlier, earlier = beside(line, at, -1)
  ) {
    const { state, notes } = microstepAt(at);
    if (state.table !== table || notes.length === 0) continue;
    if (state.turn.number < turn.number) break;
    const [before, after] = [gameAt(game, stateBefore(at)), gameAt(game, state)];
    const verdicts = verdictsOn(objectAt(game, id), { before, after, notes });
    found.push(...verdicts.reverse().map((verdict) => ({ ...verdict, after })));
  }
  return found.slice(0, MOST_SHOWN);
}

function describeMiss(voice: Voice, miss: Miss): string {
  const { t, name, names } = voice;
  const reason = t(MISSES[miss.code], {
    ...('zone' in miss && { zone: t(ZONES[miss.zone]) }),
    ...('by' in miss && { by: names(miss.by), n: miss.by.length }),
    ...('party' in miss && { party: miss.party === null ? t(TEXT.nobody) : name(miss.party) }),
    ...('part' in miss && { part: miss.part }),
    ...('nth' in miss && { nth: miss.nth }),
  });
  return `${capitalized(reason)} ${'demands' in miss ? describeDemands(voice, miss.demands) : ''}`;
}
