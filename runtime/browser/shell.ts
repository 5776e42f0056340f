import { startIslands } from './island-loader.ts';

startIslands();
