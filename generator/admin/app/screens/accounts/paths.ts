import type { Back } from '../../ui/Screen.tsx';

export const TO_ACCOUNTS: Back = { to: '/accounts', label: 'Accounts' };

/** In the query, because a member's key may hold a slash. */
export function accountPath(id: string): string {
  return `/accounts/account?${new URLSearchParams({ id })}`;
}
