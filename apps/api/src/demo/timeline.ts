/** A day counted from today: -1 is yesterday. */
export type Day = number;

/** A run of actions over time. `yield day` waits for that day, which must be in the past. */
export type Story = AsyncGenerator<Day, void>;

/** When the centre's accounts, settings and catalogue are made; long enough ago for certificates to have expired. */
export const OPENING_DAY: Day = -1200;

/** Interleaves the stories by day, so that ids and the numbers of papers rise with their dates. */
export async function playInOrder(stories: Story[], beginDay: (day: Day) => Promise<void>): Promise<void> {
  let today = -Infinity;
  const waiting = new Map(stories.map((story) => [story, today]));
  while (waiting.size > 0) {
    const [story, day] = [...waiting].reduce((first, next) => (next[1] < first[1] ? next : first));
    if (day > today) await beginDay((today = day));
    const step = await story.next();
    if (step.done) waiting.delete(story);
    else if (step.value >= today && step.value < 0) waiting.set(story, step.value);
    else throw new Error(`On day ${today}, a demo story cannot wait for day ${step.value}`);
  }
}
