/** PostgreSQL keeps each named statement for the life of its connection, so their number is capped. */
const MAX_NAMED = 500;

const names = new Map<string, string>();

/** The name under which a connection prepares this text; past the cap, none. */
export function statementName(text: string): string | undefined {
  if (names.size < MAX_NAMED && !names.has(text)) names.set(text, `dopusk_${names.size}`);
  return names.get(text);
}
