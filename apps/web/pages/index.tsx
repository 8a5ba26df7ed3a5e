import { FirstLook } from '@uhrwerk/ui/first-look';

const load = () => import('../src/FullDebugger.tsx');

export default function Page({ recording }: { recording: string }) {
  return <FirstLook recording={recording} load={load} />;
}

export async function getStaticProps() {
  const { firstRecording } = await import('../src/first-recording.ts');
  return { props: { recording: firstRecording() } };
}
