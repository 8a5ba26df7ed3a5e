import '@uhrwerk/ui/theme.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -16 32 32" fill="none" stroke="#b07d1c"><circle r="13" stroke-width="4" stroke-dasharray="5 5.21"/><circle r="10.5" stroke-width="2.5"/><path d="M0-6V0l4 3" stroke-width="2"/></svg>`;

export const metadata: Metadata = {
  title: 'Uhrwerk',
  description: 'A debugger for the rules of Magic: The Gathering, with the eight steps of casting a spell in view',
  icons: `data:image/svg+xml,${encodeURIComponent(ICON)}`,
};

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
