/** What has been typed, once it is a whole address. A browser would look for anything else on this server. */
export function pictureUrl(typed: string): string | null {
  return /^https?:\/\/[^\s/]+\/\S+$/i.test(typed.trim()) ? typed.trim() : null;
}
