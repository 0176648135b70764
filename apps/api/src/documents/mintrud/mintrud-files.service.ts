import { EduGroup, EduGroupsService } from '#learning';
import { AccountsService, Scope } from '#people';
import {
  conflict,
  Database,
  Handles,
  Job,
  JobFiles,
  JobKind,
  Jobs,
  writeArchive,
  type Actor,
  type Download,
  type JobRun,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { ProtocolResult } from '../protocols/protocol-result.entity';
import { RegistrySettingsService } from '../registries/registry-settings.service';
import { reporterFor } from '../registries/reporters';
import { MintrudEntries, type RecordQuery } from './mintrud-entries';
import { byTrainer, heldNote, isSound, requireSound, type MintrudEntry } from './mintrud-entry';
import { MintrudLedger } from './mintrud-ledger';
import { UNSENT, type MintrudStatus } from './mintrud-record.entity';
import { intoSets, MAX_RECORDS, registryXml, XML } from './mintrud-xml';
import type { ExportRequest, FileQuery, InnerFileQuery } from './mintrud.schemas';

const EXPORT_RECORDS = new JobKind<ExportRequest & { user_id: number }>('export-mintrud-records');

const FOR_A_FILE: MintrudStatus[] = [...UNSENT, 'exported'];

export const nothingToSend = () => conflict('nothing_to_send', 'Неотправленных записей нет.');

/** The way through the cabinet: files that a person uploads and signs there. */
@Injectable()
export class MintrudFiles {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly accounts: AccountsService,
    private readonly groups: EduGroupsService,
    private readonly entries: MintrudEntries,
    private readonly ledger: MintrudLedger,
    private readonly settings: RegistrySettingsService,
    private readonly jobs: Jobs,
    private readonly jobFiles: JobFiles,
  ) {}

  async ofGroup(actor: Actor, edu_group_id: number, { all }: FileQuery): Promise<Download> {
    await this.requireRecords(actor, edu_group_id);
    const query = this.entries.reportable(actor, { edu_group_id, in_house: false });
    if (!(await query.getExists()))
      throw conflict(
        'in_house_group',
        'Эту группу компания обучила сама: в её файле обучающей организацией стоит она.',
      );
    return this.handOut(actor, query, `группа ${edu_group_id}`, all);
  }

  async ofCompany(actor: Actor, { all, ...selection }: InnerFileQuery): Promise<Download> {
    if (selection.edu_group_id) await this.requireRecords(actor, selection.edu_group_id);
    const query = this.entries.reportable(actor, { ...selection, in_house: true });
    if (!(await query.getExists()))
      throw conflict('no_in_house_results', 'Протоколов внутреннего обучения для реестра нет.');
    return this.handOut(actor, query, 'внутреннее обучение', all);
  }

  /** A copy for the record: every result, whatever has become of it, and nothing is marked as sent. */
  async report(actor: Actor, bidId: number, courseId: number): Promise<Download> {
    const { id: edu_group_id } = await this.groups.ofBid(actor, bidId, courseId);
    await this.requireRecords(actor, edu_group_id);
    const entries = await this.entries.load(this.entries.visible(actor, { edu_group_id }));
    const file = await this.singleFile(entries, `результаты заявки ${bidId}`);
    await this.ledger.log(actor, 'exported_results', entries);
    return file;
  }

  startExport(actor: Actor, request: ExportRequest) {
    return this.jobs.start(actor, EXPORT_RECORDS, { ...request, user_id: actor.user_id });
  }

  /** Those who lack something stay behind, so that one card does not hold up a whole flow. */
  @Handles(EXPORT_RECORDS)
  async runExport({ user_id, again, ...selection }: typeof EXPORT_RECORDS.payload, run: JobRun) {
    const actor = await reporterFor(this.accounts, user_id);
    await run.progress(10, 100);
    return this.ledger.exclusively(async () => {
      const job = await this.db.repo(Job).findOneByOrFail({ id: run.id });
      // An earlier try committed, and died before it could say so.
      if (job.result) return {};
      const entries = await this.entries.load(
        await this.entries.selected(actor, selection),
        again ? FOR_A_FILE : UNSENT,
      );
      if (entries.length === 0) throw nothingToSend();
      const [sound, held] = [entries.filter(isSound), entries.filter((entry) => !isSound(entry))];
      if (sound.length === 0) requireSound(held);
      const files: Download[] = [];
      for (const set of intoSets(sound)) {
        files.push(await this.xmlFile(set, `ИНН ${set[0]?.trainer_inn}, часть ${files.length + 1}`));
        await this.ledger.dispatch(set, 'exported');
      }
      await this.ledger.log(actor, 'exported_to_mintrud', sound);
      const parts = files.map(({ name, body }) => ({ path: name, body }));
      const file = files.length === 1 && files[0] ? files[0] : await writeArchive('Минтруд', parts);
      const { result } = await this.jobFiles.offer(run.id, file);
      const outcome = {
        message: `Выгружено записей: ${sound.length}, файлов: ${files.length}. ${heldNote(held)}`.trim(),
        result: { ...result, records: sound.length, files: files.length, held: held.length },
      };
      await this.db.update(job, outcome);
      return outcome;
    });
  }

  private handOut(actor: Actor, query: RecordQuery, title: string, all = false): Promise<Download> {
    return this.ledger.exclusively(async () => {
      const entries = all ? await this.entries.load(query) : await this.nextFile(query);
      if (entries.length === 0) throw conflict('already_sent', 'Все эти записи уже переданы в реестр.');
      const file = await this.singleFile(entries, title);
      await this.ledger.dispatch(
        entries.filter(({ status }) => UNSENT.includes(status)),
        'exported',
      );
      await this.ledger.log(actor, 'exported_to_mintrud', entries);
      return file;
    });
  }

  /** An earlier file may be in the cabinet by now, so its people never join new ones. With none new, the last file is repeated. */
  private async nextFile(query: RecordQuery): Promise<MintrudEntry[]> {
    const unsent = await this.entries.load(query, UNSENT);
    if (unsent.length > 0) return unsent;
    const exported = query.clone().andWhere({ status: 'exported' });
    const last = await exported
      .clone()
      .orderBy('record.sent_at', 'DESC', 'NULLS LAST')
      .addOrderBy('record.id', 'DESC')
      .limit(1)
      .getOne();
    return last ? this.entries.load(exported.andWhere({ dispatch: last.dispatch ?? IsNull() })) : [];
  }

  private singleFile(entries: MintrudEntry[], title: string): Promise<Download> {
    if (byTrainer(entries).size > 1)
      throw conflict('several_trainers', 'У каждой компании свой файл: выберите компанию или группу.');
    if (entries.length > MAX_RECORDS)
      throw conflict(
        'too_many_records',
        `Записей: ${entries.length}, а в одном файле их может быть до ${MAX_RECORDS}. Выгрузка из раздела «Реестры» разделит их на части.`,
      );
    requireSound(entries);
    return this.xmlFile(entries, title);
  }

  private async xmlFile(entries: MintrudEntry[], title: string): Promise<Download> {
    const body = Buffer.from(await registryXml(entries, await this.settings.get()));
    return { name: `Минтруд, ${title}.xml`, type: `${XML}; charset=utf-8`, body };
  }

  private async requireRecords(actor: Actor, edu_group_id: number): Promise<void> {
    await this.scope.get(actor, EduGroup, edu_group_id);
    if (await this.entries.visible(actor, { edu_group_id }).getExists()) return;
    const marked = this.scope.query(actor, ProtocolResult, 'result').innerJoin('result.protocol', 'protocol');
    throw (await marked.andWhere({ edu_group_id }).andWhere('protocol.to_mintrud').getExists())
      ? conflict('no_mintrud_programs', 'У этого курса нет программ из реестра Минтруда.')
      : conflict('no_protocol', 'У группы нет протоколов с номером, отмеченных для передачи в Минтруд.');
  }
}
