/** "$195", "$1,250.50" or "Free". */
export function formatPrice(amount: number): string {
  if (amount === 0) return 'Free';
  return `$${amount.toLocaleString('en-CA', { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 })}`;
}
