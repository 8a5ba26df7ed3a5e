import { controllerOf, type Face, type ObjectId, objectAt } from '@uhrwerk/engine';
import { type Stratum, strataOf } from '@uhrwerk/engine/explain';
import { keyed } from '../base/keyed.ts';
import { Rule } from '../base/Rule.tsx';
import { useScene } from '../base/scene.tsx';
import { keywordsOf, sizeOf, typeLine } from '../card/frame.ts';
import { unreadCard } from '../session/unread.ts';
import { keywordName, MANA_NAMES, type Message, msg, type Voice } from '../text/index.ts';
import { Section } from './parts.tsx';

export const WHY_SO = msg('Why so?', 'Warum so?');
const TEXT = {
  layer: msg('Layer', 'Schicht'),
  source: msg('From', 'Durch'),
  result: msg('Result', 'Ergebnis'),
  printed: msg('As printed', 'Wie aufgedruckt'),
  none: msg('no abilities', 'keine Fähigkeiten'),
  more: msg(
    '{n, plural, one {# ability in its text} other {# abilities in its text}}',
    '{n, plural, one {# Fähigkeit im Text} other {# Fähigkeiten im Text}}',
  ),
  unread: msg('text that needs a judge', 'Text, der einen Judge braucht'),
  overruled: msg('another controller', 'andere Kontrolle'),
  untouched: msg('No effect changes it.', 'Kein Effekt verändert die Karte.'),
  order: msg(
    'Within a layer the older effect applies first, unless it depends on a newer one.',
    'Innerhalb einer Schicht gilt zuerst der ältere Effekt, außer er hängt von einem neueren ab.',
  ),
};

type Layer = Extract<Stratum, { kind: 'effect' }>['layer'];

const LAYERS: Record<Layer, readonly [rule: string, name: Message]> = {
  '1': ['613.1a', msg('Copy', 'Kopie')],
  '2': ['613.1b', msg('Control', 'Kontrolle')],
  '3': ['613.1c', msg('Text', 'Text')],
  '4': ['613.1d', msg('Types', 'Typen')],
  '5': ['613.1e', msg('Colours', 'Farben')],
  '6': ['613.1f', msg('Abilities', 'Fähigkeiten')],
  '7a': ['613.4a', msg('Size defined', 'Größe definiert')],
  '7b': ['613.4b', msg('Size set', 'Größe gesetzt')],
  '7c': ['613.4c', msg('Size changed', 'Größe verändert')],
  '7d': ['613.4d', msg('Size switched', 'Größe vertauscht')],
};

/** An object's size, types and abilities, opened into the effects behind them. */
export function Layers({ id }: { id: ObjectId }) {
  const { game, voice } = useScene();
  const { t, name } = voice;
  const strata = strataOf(game, id);
  const counters = Object.entries(objectAt(game, id).counters).map(([counter, n]) => `${n} × ${counter}`);
  const unread = unreadCard(game.state, game.cards, id) ? [t(TEXT.unread)] : [];
  const lastControl = strata.findLast((stratum) => stratum.kind === 'effect' && stratum.layer === '2');
  const row = (stratum: Stratum, before: Face | undefined) => {
    const { kind, result } = stratum;
    if (kind === 'printed') return { layer: null, source: t(TEXT.printed), result: whole(voice, result, unread) };
    if (kind !== 'effect') {
      const isSize = before && sizeOf(before) !== sizeOf(result);
      return {
        layer: isSize ? '7c' : '6',
        source: counters.join(', '),
        result: changed(voice, isSize ? '7c' : '6', result),
      } as const;
    }
    const controller = stratum === lastControl ? name(controllerOf(game, id)) : t(TEXT.overruled);
    return {
      layer: stratum.layer,
      source: name(stratum.source),
      result: stratum.layer === '2' ? controller : changed(voice, stratum.layer, result),
    };
  };
  const rows = strata.map((stratum, index) => row(stratum, strata[index - 1]?.result));
  return (
    <Section title={t(WHY_SO)}>
      <table>
        <thead>
          <tr>
            <th>{t(TEXT.source)}</th>
            <th>{t(TEXT.layer)}</th>
            <th>{t(TEXT.result)}</th>
          </tr>
        </thead>
        <tbody>
          {keyed(rows).map(([key, { layer, source, result }]) => (
            <tr key={key}>
              <th scope="row">{source}</th>
              <td>
                {layer && `${layer} ${t(LAYERS[layer][1])} `}
                <Rule rule={layer ? LAYERS[layer][0] : '613.1'} />
              </td>
              <td>{result}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {t(rows.length > 1 ? TEXT.order : TEXT.untouched)} {rows.length > 1 && <Rule rule="613.7" />}
      </small>
    </Section>
  );
}

const whole = (voice: Voice, face: Face, unread: readonly string[] = []): string =>
  [sizeOf(face), typeLine(voice.locale, face), abilitiesOf(voice, face, unread)].filter(Boolean).join(' · ');

function abilitiesOf({ t, locale }: Voice, face: Face, unread: readonly string[] = []): string {
  const n = face.abilities.filter(({ keyword }) => !keyword).length;
  const keywords = keywordsOf(face).map((keyword) => keywordName(locale, keyword));
  return [...keywords, ...(n > 0 ? [t(TEXT.more, { n })] : []), ...unread].join(', ') || t(TEXT.none);
}

/** The part of a face that a layer is about. */
function changed(voice: Voice, layer: Layer, face: Face): string {
  switch (layer) {
    case '1':
    case '3':
      return `${voice.cardName(face.name)} · ${whole(voice, face)}`;
    case '4':
      return typeLine(voice.locale, face);
    case '5':
      return face.colors.map((color) => voice.t(MANA_NAMES[color])).join(', ') || voice.t(MANA_NAMES.C);
    case '6':
      return abilitiesOf(voice, face);
    default:
      return `${face.power ?? '*'}/${face.toughness ?? '*'}`;
  }
}
