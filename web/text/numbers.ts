export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

/** "1 card", "2,000 cards". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? singular : plural}`;
}

export function formatDate(instant: string): string {
  return new Date(instant).toLocaleDateString('en', { dateStyle: 'medium' });
}

export function formatDateTime(instant: string): string {
  return new Date(instant).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
}

export function describeRecord({ score, turn }: { score: number | null; turn: number }): string {
  return score === null ? `Turn ${turn}` : `${count(score, 'point')}, turn ${turn}`;
}
