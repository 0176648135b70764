/** A text that was cut to length may end in half of an emoji, which `jsonb` refuses. A text column takes it as «�» too. */
export const storableJson = (value: unknown) =>
  JSON.stringify(value).replace(/\\\\|\\ud[89a-f]\w\w/g, (escape) => (escape.length === 2 ? escape : '\ufffd'));
