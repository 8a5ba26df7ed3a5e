import { Companion } from '@uhrwerk/ui/companion';
import Head from 'next/head';

export default function Page() {
  return (
    <>
      <Head>
        <title>Clockwise Magic · Uhrwerk</title>
        <meta name="description" content="A table companion for Clockwise Magic on paper" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <link rel="manifest" href="table.webmanifest" />
      </Head>
      <Companion />
    </>
  );
}
