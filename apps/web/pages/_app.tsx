// The Pages Router, because its runtime is much smaller than the App Router's, and this site needs nothing of that.
import '@uhrwerk/ui/theme.css';
import type { AppProps } from 'next/app';
import Head from 'next/head';
import { useEffect } from 'react';
import { workOffline } from '../src/work-offline.ts';

export default function App({ Component, pageProps }: AppProps) {
  useEffect(workOffline, []);
  return (
    <>
      <Head>
        <title>Uhrwerk</title>
        <meta
          name="description"
          content="A debugger for the rules of Magic: The Gathering, with the eight steps of casting a spell in view"
        />
        <link rel="icon" href="icons/favicon.svg" />
        <link rel="apple-touch-icon" href="icons/192.png" />
        <meta name="theme-color" media="(prefers-color-scheme: light)" key="light" content="#efebe2" />
        <meta name="theme-color" media="(prefers-color-scheme: dark)" key="dark" content="#14161a" />
      </Head>
      <Component {...pageProps} />
    </>
  );
}
