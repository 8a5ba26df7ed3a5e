import { type EntityId, type Game, type Intervention, isPlayer, objectAt, openProposal, slotOf } from '@uhrwerk/engine';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useLocale } from '../base/locale.tsx';
import builder from '../builder/Builder.module.css';
import { conditionOf } from '../card/status.ts';
import { useShell } from '../debugger/shell.ts';
import { useMoment } from '../session/useMoment.ts';
import { capitalized, describeInput, describeRefusal, msg, type Voice, voiceOf, ZONES } from '../text/index.ts';
import { CardEdits } from './CardEdits.tsx';
import styles from './Judge.module.css';
import { PlayerEdits } from './PlayerEdits.tsx';

const TEXT = {
  subject: msg('Player or card', 'Spieler oder Karte'),
  done: msg('Done', 'Fertig'),
};

const LISTED = ['stack', 'battlefield', 'hand', 'graveyard', 'exile', 'command', 'library'] as const;

/** Changes by hand to one player or card after another. Each takes effect at once. */
export default function JudgeTool() {
  const { session, subject, show } = useShell();
  const game = session.match.table(useMoment(session).table);
  const voice = voiceOf(useLocale(), game);
  const { t } = voice;
  const [chosen, choose] = useState(subject ? Number(subject) : openProposal(game.state)?.source);
  const [status, setStatus] = useState({ text: '', isRefused: false });
  const id = asItIsNow(game, chosen) ?? game.state.present[0] ?? 0;

  function edit(input: Intervention) {
    const refusal = session.tryOut(input);
    setStatus({
      text: refusal ? describeRefusal(voice, refusal) : describeInput(voice, input, null),
      isRefused: !!refusal,
    });
    if (refusal) return;
    session.act([input]);
    const { question } = session.match.table(game.state.table);
    if (question?.kind !== game.question?.kind && question?.kind !== 'priority') show(null);
  }

  const Edits = isPlayer(id) ? PlayerEdits : CardEdits;
  return (
    <div className={styles.tool}>
      <div className={builder.format}>
        <label htmlFor="judge-subject">{t(TEXT.subject)}</label>
        <select id="judge-subject" value={id} onChange={({ target }) => choose(Number(target.value))}>
          <Subjects game={game} voice={voice} chosen={id} />
        </select>
      </div>
      <Edits key={chosen} game={game} voice={voice} id={id} edit={edit} />
      <div className={styles.foot}>
        <p role="status" data-refused={status.isRefused}>
          {status.text}
        </p>
        <Button tone="primary" onClick={() => show(null)}>
          {t(TEXT.done)}
        </Button>
      </div>
    </div>
  );
}

/** The tool follows a card from zone to zone. */
function asItIsNow({ state }: Game, id: EntityId | undefined): EntityId | undefined {
  if (id === undefined || isPlayer(id)) return state.present.find((player) => player === id);
  const object = state.objects[slotOf(id)];
  return object && object.zone !== 'none' && object.kind !== 'ability' ? object.id : undefined;
}

/** By name, so that the list tells nothing of a library's order. */
function Subjects({ game, voice, chosen }: { game: Game; voice: Voice; chosen: EntityId }) {
  const { t, name } = voice;
  const { present, objects } = game.state;
  const describe = (id: EntityId) => {
    const condition = isPlayer(id) ? [] : Object.values(conditionOf(game, voice, id)).flat();
    return [name(id), ...condition].filter(Boolean).join(', ');
  };
  const option = (id: EntityId, count = 1) => (
    <option key={id} value={id}>
      {count > 1 ? `${describe(id)} (${count})` : describe(id)}
    </option>
  );
  /** In a hidden zone, one card stands for all that are like it. */
  const piled = (ids: EntityId[]) =>
    [...Map.groupBy(ids, describe).values()].map((alike) =>
      option(alike.includes(chosen) ? chosen : (alike[0] as EntityId), alike.length),
    );
  const places = Map.groupBy(
    objects.filter(({ kind }) => kind !== 'ability').map(({ id }) => id),
    (id) => `${objectAt(game, id).zone} ${objectAt(game, id).heldBy}`,
  );
  const groups = LISTED.flatMap((zone) =>
    present.map((player) => {
      const ids = places.get(`${zone} ${player}`)?.sort((a, b) => name(a).localeCompare(name(b)));
      const label = `${capitalized(t(ZONES[zone]))} · ${name(player)}`;
      return (
        ids && (
          <optgroup key={`${zone} ${player}`} label={label}>
            {zone === 'library' || zone === 'hand' ? piled(ids) : ids.map((id) => option(id))}
          </optgroup>
        )
      );
    }),
  );
  return [...present.map((player) => option(player)), ...groups];
}
