// The Pages Router, because its runtime is much smaller than the App Router's, and this site needs nothing of that.
import '@uhrwerk/ui/theme.css';
import type { AppProps } from 'next/app';
import Head from 'next/head';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -16 32 32" fill="none" stroke="#b07d1c"><circle r="13" stroke-width="4" stroke-dasharray="5 5.21"/><circle r="10.5" stroke-width="2.5"/><path d="M0-6V0l4 3" stroke-width="2"/></svg>`;

export default function App({ Component, pageProps }: AppProps) {
  return (
    <>
      <Head>
        <title>Uhrwerk</title>
        <meta
          name="description"
          content="A debugger for the rules of Magic: The Gathering, with the eight steps of casting a spell in view"
        />
        <link rel="icon" href={`data:image/svg+xml,${encodeURIComponent(ICON)}`} />
      </Head>
      <Component {...pageProps} />
    </>
  );
}
