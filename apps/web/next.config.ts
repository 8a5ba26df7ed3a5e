import type { NextConfig } from 'next';

const config: NextConfig = {
  output: 'export',
  // Relative, so that the site works under any path.
  assetPrefix: process.env.NODE_ENV === 'production' ? '.' : undefined,
  // Otherwise the router turns `/path/` into `/path`, and those relative addresses then miss.
  skipTrailingSlashRedirect: true,
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `typecheck` does that, and Next's own check needs the compiler API that TypeScript 7 lacks.
  typescript: { ignoreBuildErrors: true },
};

export default config;
