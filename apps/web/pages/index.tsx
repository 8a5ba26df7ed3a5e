import { FirstLook } from '@uhrwerk/ui/first-look';
import Head from 'next/head';

const load = () => import('../src/FullDebugger.tsx');

/** Runs before the first paint, so that the first situation doesn't flash by on the way to a link or a saved game. */
const OPENING = `try{if(/^#v\\d/.test(location.hash)||sessionStorage['uhrwerk.game']||localStorage['uhrwerk.hasGames'])document.documentElement.dataset.opening=''}catch{}`;

export default function Page({ recording }: { recording: string }) {
  return (
    <>
      <Head>
        <link rel="manifest" href="uhrwerk.webmanifest" />
        <script>{OPENING}</script>
      </Head>
      <FirstLook recording={recording} load={load} />
    </>
  );
}

export async function getStaticProps() {
  const { firstRecording } = await import('../src/first-recording.ts');
  return { props: { recording: firstRecording() } };
}
