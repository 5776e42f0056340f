import type { Back } from '../../ui/Screen.tsx';

export const TO_ACCOUNTS: Back = { to: '/accounts', label: 'Accounts' };
