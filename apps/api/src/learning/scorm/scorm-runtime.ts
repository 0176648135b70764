import { ScormService, type ScormPackage } from '#catalog';
import { AppError, Config, Database, found } from '#platform';
import {
  applySave,
  NO_PROGRESS,
  startRun,
  totalSeconds,
  type Launch,
  type Progress,
  type Rules,
  type Run,
  type Save,
  type Saved,
  type Values,
} from '@dopusk/scorm';
import { Injectable } from '@nestjs/common';
import { Enrollment } from '../enrollments/enrollment.entity';
import { ownerNumber, type OpenLaunch } from './scorm-launches';
import { ScormProgress, type ScormOwner } from './scorm-play.entity';
import { ScormResults } from './scorm-results';

export const MAX_DATA_MB = 4;

const keyOf = ({ enrollment_id, participant_id }: ScormOwner) =>
  participant_id ? { participant_id } : { enrollment_id: enrollment_id ?? 0 };

function progressIn(row: ScormProgress | null | undefined, { folder }: { folder: string }): Progress {
  if (!row) return NO_PROGRESS;
  const { run, seq, finished, status, score, seconds } = row;
  const kept = { run, seq, finished, status, score, seconds, values: JSON.parse(row.values_json) as Values };
  return row.folder === folder ? kept : { ...kept, values: {}, finished: false };
}

/** Keeps what a package reports. The status is worked out here, from the values, and never taken from the browser. */
@Injectable()
export class ScormRuntime {
  constructor(
    private readonly db: Database,
    private readonly packages: ScormService,
    private readonly results: ScormResults,
    private readonly config: Config,
  ) {}

  async state({ scorm_id, user_id, learner_name, return_path, ...owner }: OpenLaunch): Promise<Launch> {
    const scorm = await this.packages.get(scorm_id);
    const items = (await this.items(scorm, owner)).map(({ values, ...item }) => item);
    const learner = { id: user_id, name: learner_name };
    return {
      name: scorm.name,
      version: scorm.version,
      scorm_id,
      enrollment_id: ownerNumber(owner),
      items,
      learner,
      return_url: this.config.publicUrl + return_path,
    };
  }

  async items(scorm: ScormPackage, owner: ScormOwner) {
    const rows = ownerNumber(owner)
      ? await this.db.repo(ScormProgress).findBy({ ...keyOf(owner), scorm_id: scorm.id })
      : [];
    const byItem = new Map(rows.map((row) => [row.item_id, row]));
    return scorm.items.map((item) => {
      const progress = progressIn(byItem.get(item.id), scorm);
      return {
        ...item,
        status: progress.status,
        score: progress.score,
        values: progress.values,
        seconds: totalSeconds(progress, scorm),
      };
    });
  }

  start(launch: OpenLaunch, itemId: string): Promise<Run> {
    return this.change(launch, itemId, (former, rules) => {
      const { progress, run } = startRun(former, rules);
      return { progress, answer: run, settles: rules.kind === 'asset' };
    });
  }

  /** A result counts when its run is over: content often says "completed" a moment before it says "failed". */
  save(launch: OpenLaunch, save: Save): Promise<Saved> {
    return this.change(launch, save.item, (former, rules) => {
      const progress = applySave(former, save, rules);
      const settles = save.closed || progress.status === 'failed';
      return { progress, answer: { status: progress.status, superseded: save.run !== progress.run }, settles };
    });
  }

  /** A participant has no enrollment: their area reads the items' statuses when they come back. */
  private async lock({ enrollment_id, participant_id }: ScormOwner): Promise<Enrollment | null> {
    if (enrollment_id) return this.db.lock(Enrollment, enrollment_id);
    await this.db.lockName(`scorm participant ${found(participant_id, 'В предпросмотре ничего не сохраняется.')}`);
    return null;
  }

  private change<Answer>(
    { scorm_id, ...owner }: OpenLaunch,
    item_id: string,
    step: (progress: Progress, rules: Rules) => { progress: Progress; answer: Answer; settles: boolean },
  ): Promise<Answer> {
    return this.db.transaction(async () => {
      const enrollment = await this.lock(owner);
      const scorm = await this.packages.get(scorm_id);
      const item = found(
        scorm.items.find((each) => each.id === item_id && each.href),
        'В пакете нет такого раздела.',
      );
      const key = { ...keyOf(owner), scorm_id, item_id };
      const row = await this.db.repo(ScormProgress).findOneBy(key);
      const { progress, answer, settles } = step(progressIn(row, scorm), { ...item, version: scorm.version });
      // A run that began before the package was replaced still writes for the old files.
      const folder = row?.run === progress.run ? row.folder : scorm.folder;

      const { values, ...columns } = progress;
      const fields = { ...columns, folder, values_json: JSON.stringify(values) };
      if (Buffer.byteLength(fields.values_json) > MAX_DATA_MB * 2 ** 20)
        throw new AppError(413, 'too_big', `Курс сохраняет больше ${MAX_DATA_MB} МБ данных.`);
      await (row ? this.db.update(row, fields) : this.db.insert(ScormProgress, { ...key, ...fields }));
      if (settles && enrollment) await this.results.settle(enrollment, scorm);
      return answer;
    });
  }
}
