export type { CardRecord, FaceRecord, Ruling } from '@uhrwerk/engine';
