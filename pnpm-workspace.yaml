packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: true
  pnpm: true

minimumReleaseAgeExclude:
  - zod@4.7.2
