/** Two names with one key are the same name: letter case and spacing do not count, and accents do. */
export function nameKey(name: string): string {
  return name.toLowerCase().normalize('NFC').replace(/\s+/g, ' ').trim();
}
