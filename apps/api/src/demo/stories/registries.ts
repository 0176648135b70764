import { MintrudEntries, MintrudLedger } from '#documents';
import type { Stage } from '../stage';
import type { Day, Story } from '../timeline';

async function exportOf(stage: Stage, from: Day, to: Day) {
  const entries = stage.get(MintrudEntries);
  const period = { from: stage.dateOf(from), to: stage.dateOf(to) };
  const query = entries.reportable(stage.actors.get('admin'), { ...period, in_house: false });
  const records = await entries.load(query, ['not_sent']);
  await stage.get(MintrudLedger).dispatch(records, 'exported');
  return records;
}

/** The demo never calls the registry: its old results went by file, and their numbers are invented. */
export async function reportByFile(stage: Stage, from: Day, to: Day): Promise<void> {
  const records = await exportOf(stage, from, to);
  await stage.get(MintrudLedger).register(records.map(({ id }) => ({ id, registry_number: String(90_000_000 + id) })));
}

export async function* registriesStory(stage: Stage): Story {
  yield -125;
  await reportByFile(stage, -1200, -125);

  yield -18;
  await exportOf(stage, -22, -20);
}
