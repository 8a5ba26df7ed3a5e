import { Gallery } from '../gallery/Gallery.tsx';
import { useShell } from './shell.ts';

export default function GalleryTool() {
  const { situations, session, open } = useShell();
  return <Gallery situations={situations} current={session.scenario} onOpen={({ scenario }) => open(scenario)} />;
}
