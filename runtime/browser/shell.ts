import { startDetails } from './details.ts';
import { startIslands } from './island-loader.ts';
import { startMenus } from './menus.ts';
import { startShrinkingHeader } from './shrinking-header.ts';

startIslands();
startShrinkingHeader();
startMenus();
startDetails();
