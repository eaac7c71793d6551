// How values appear in messages.

/** A user's text inside a message: escaped, and cut short if it is long. */
export function quote(text: string): string {
  const quoted = JSON.stringify(text.length > 80 ? `${text.slice(0, 77).toWellFormed()}…` : text);
  // JSON leaves the C1 controls as they are, and terminals obey them.
  return quoted.replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

/** 10000 as "10,000". */
export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}
