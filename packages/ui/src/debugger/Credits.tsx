import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';

const PARAGRAPHS = [
  msg(
    'Uhrwerk is a rules engine for Magic: The Gathering whose control flow is statecharts. The charts on this page are those that run the game.',
    'Uhrwerk ist eine Regel-Engine für Magic: The Gathering, deren Ablauf aus Zustandsdiagrammen besteht. Die Diagramme auf dieser Seite sind die, die das Spiel steuern.',
  ),
  msg(
    'The lesson of the eight steps follows a German judges’ article inspired by Max Kahn, with contributions by Dirk Schlösser.',
    'Die Lektion der acht Schritte folgt einem deutschen Judge-Artikel, angeregt von Max Kahn und mit Beiträgen von Dirk Schlösser.',
  ),
  msg(
    'Clockwise Magic is a house format after Thomas Behling. Its endless form for Common-Highlander is by Mario Haßler and Manuel Büschgens (August 2010). Rule numbers that begin with U, E or V are this format’s.',
    'Uhrzeiger-Magic ist ein Hausformat nach Thomas Behling. Die Endlosform für Common-Highlander stammt von Mario Haßler und Manuel Büschgens (August 2010). Regelnummern mit U, E oder V gehören zu diesem Format.',
  ),
  msg(
    'Magic: The Gathering, its cards and its rules belong to Wizards of the Coast, who have neither approved nor endorsed this unofficial fan project. The card texts here are in our own words. The code is under the MIT licence.',
    'Magic: The Gathering, seine Karten und seine Regeln gehören Wizards of the Coast, die dieses inoffizielle Fanprojekt weder genehmigt haben noch unterstützen. Die Kartentexte hier sind eigene Formulierungen. Der Code steht unter der MIT-Lizenz.',
  ),
];

export default function Credits() {
  const t = useTranslate();
  return PARAGRAPHS.map((paragraph) => <p key={paragraph.en}>{t(paragraph)}</p>);
}
