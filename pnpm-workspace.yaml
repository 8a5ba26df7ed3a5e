packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: true
  pnpm: true
