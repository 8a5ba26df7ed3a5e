import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { Gallery } from '../gallery/Gallery.tsx';
import { useShell } from './shell.ts';
import { TOOLS } from './tools.ts';

export default function GalleryTool() {
  const t = useTranslate();
  const { situations, cards, session, open, show } = useShell();
  return (
    <Gallery situations={situations} cards={cards} current={session.scenario} onOpen={({ scenario }) => open(scenario)}>
      {(['build', 'saved', 'walk'] as const).map((key) => {
        const { title, icon: Icon } = TOOLS[key];
        return (
          <Button key={key} tone={key === 'build' ? 'primary' : 'plain'} onClick={() => show(key)}>
            <Icon /> {t(title)}
          </Button>
        );
      })}
    </Gallery>
  );
}
