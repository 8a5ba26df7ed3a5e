import { buildApp } from './workspace.js';

buildApp(...process.argv.slice(2));
