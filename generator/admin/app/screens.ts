// Every screen. For another, add a folder and a line here; `lazy()` keeps a heavy one out of the first download.
import { EditScreen, NewScreen } from './editor/EditScreen.tsx';
import type { ScreenEntry } from './frame/screen-entry.ts';
import { HistoryScreen } from './history/HistoryScreen.tsx';
import { HomeScreen } from './home/HomeScreen.tsx';
import { ListScreen } from './lists/ListScreen.tsx';
import { PeopleScreen } from './people/PeopleScreen.tsx';
import { PublishingScreen } from './publishing/PublishingScreen.tsx';
import { History, House, Users } from './ui/icons.ts';

export const SCREENS: ScreenEntry[] = [
  { path: '/', component: HomeScreen, menu: { label: 'Home', icon: House } },
  { path: '/history', component: HistoryScreen, menu: { label: 'History', icon: History } },
  { path: '/people', component: PeopleScreen, menu: { label: 'People', icon: Users }, ownerOnly: true },
  { path: '/publishing', component: PublishingScreen },
  { path: '/content/:collection', component: ListScreen },
  { path: '/content/:collection/new', component: NewScreen },
  { path: '/edit', component: EditScreen, fillsWindow: true },
];
