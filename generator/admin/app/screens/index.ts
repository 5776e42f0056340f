// Every screen. For another, add a folder and a line here; `lazy()` keeps a heavy one out of the first download.
import { EditScreen, NewScreen } from '../editor/EditScreen.tsx';
import type { ScreenEntry } from '../frame/context.ts';
import { PublishingScreen } from '../publishing/PublishingScreen.tsx';
import { CalendarDays, History, House, Inbox, Landmark, Languages, Mail, Users } from '../ui/icons.ts';
import { AccountScreen } from './accounts/AccountScreen.tsx';
import { AccountsScreen } from './accounts/AccountsScreen.tsx';
import { HistoryScreen } from './history/HistoryScreen.tsx';
import { HomeScreen } from './home/HomeScreen.tsx';
import { AddressScreen } from './inbox/AddressScreen.tsx';
import { DoorListScreen } from './inbox/DoorListScreen.tsx';
import { FormScreen } from './inbox/FormScreen.tsx';
import { InboxScreen } from './inbox/InboxScreen.tsx';
import { MailScreen } from './inbox/MailScreen.tsx';
import { ReportScreen } from './inbox/ReportScreen.tsx';
import { FolderScreen } from './launching/FolderScreen.tsx';
import { LaunchScreen } from './launching/LaunchScreen.tsx';
import { ListScreen } from './lists/ListScreen.tsx';
import { MailingScreen, MailingsScreen } from './mailings/MailingScreens.tsx';
import { WriteScreen } from './mailings/WriteScreen.tsx';
import { PeopleScreen } from './people/PeopleScreen.tsx';
import { RenewalsScreen } from './renewals/RenewalsScreen.tsx';
import { ImportScreen, RosterRedirect } from './roster/ImportScreen.tsx';
import { TranslationsScreen } from './translations/TranslationsScreen.tsx';

export const SCREENS: ScreenEntry[] = [
  { path: '/', component: HomeScreen, menu: { label: 'Home', icon: House } },
  { path: '/inbox', component: InboxScreen, menu: { label: 'Inbox', icon: Inbox }, ownerOnly: true },
  { path: '/inbox/form/:kind', component: FormScreen, ownerOnly: true },
  { path: '/inbox/form/:kind/door-list', component: DoorListScreen, ownerOnly: true },
  { path: '/inbox/report', component: ReportScreen, ownerOnly: true },
  { path: '/inbox/address', component: AddressScreen, ownerOnly: true },
  { path: '/inbox/mail', component: MailScreen, ownerOnly: true },
  { path: '/accounts', component: AccountsScreen, menu: { label: 'Accounts', icon: Landmark }, ownerOnly: true },
  { path: '/accounts/account', component: AccountScreen, ownerOnly: true },
  { path: '/renewals', component: RenewalsScreen, menu: { label: 'Renewals', icon: CalendarDays }, ownerOnly: true },
  { path: '/messages', component: MailingsScreen, menu: { label: 'Messages', icon: Mail }, ownerOnly: true },
  { path: '/messages/new', component: WriteScreen, ownerOnly: true },
  { path: '/messages/sent/:id', component: MailingScreen, ownerOnly: true },
  { path: '/roster', component: RosterRedirect },
  {
    path: '/translations',
    component: TranslationsScreen,
    menu: { label: 'Translations', icon: Languages },
    needsFrench: true,
  },
  { path: '/history', component: HistoryScreen, menu: { label: 'History', icon: History } },
  { path: '/people', component: PeopleScreen, menu: { label: 'People', icon: Users }, ownerOnly: true },
  { path: '/publishing', component: PublishingScreen },
  { path: '/launch', component: LaunchScreen, ownerOnly: true },
  { path: '/content/:collection', component: ListScreen },
  { path: '/content/:collection/new', component: NewScreen },
  { path: '/content/:collection/folder', component: FolderScreen },
  { path: '/content/:collection/import', component: ImportScreen },
  { path: '/edit', component: EditScreen, fillsWindow: true },
];
