import { type EntityId, isObject, objectAt } from '@uhrwerk/engine';
import { Button } from '../../base/Button.tsx';
import { useScene } from '../../base/scene.tsx';
import { Card } from '../../card/Card.tsx';

/** Beyond this many, the table is the better list. */
const MOST_NAMES = 8;

/** The legal answers once more, within the question's reach. Cards in a library or a hidden hand can be chosen only here. */
export function Candidates({ ids }: { ids: readonly EntityId[] }) {
  const { game, voice, marks, click, viewers } = useScene();
  const isOffTable = (id: EntityId) => {
    if (!isObject(id)) return false;
    const { zone, owner } = objectAt(game, id);
    return zone === 'library' || zone === 'none' || (zone === 'hand' && viewers?.includes(owner) === false);
  };
  if (ids.some(isOffTable)) return ids.filter(isObject).map((id) => <Card key={id} id={id} />);
  const isOpen = (id: EntityId) => marks.get(id)?.state !== 'chosen';
  return ids
    .filter((id) => ids.length <= MOST_NAMES || !isOpen(id))
    .map((id) => (
      <Button key={id} aria-pressed={!isOpen(id)} onClick={() => click(id)}>
        {voice.name(id)}
      </Button>
    ));
}
