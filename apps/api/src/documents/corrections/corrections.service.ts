import { EduGroup, Enrollment } from '#learning';
import { Learner, LearnersService, nameCases, Scope } from '#people';
import { Audit, conflict, Database, Events, found, Jobs, SettingsService, type Actor } from '#platform';
import type { IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { IsNull } from 'typeorm';
import type { CheckedPerson } from '../issued/document-content';
import { RENDER_DOCUMENTS } from '../issued/document-files';
import { isAward, ORDER_KINDS, PERSONAL_KINDS } from '../issued/document-kinds';
import { DocumentWriter, successorOf } from '../issued/document-writer';
import { DocumentCorrected } from '../issued/document.events';
import { IssuedDocument } from '../issued/issued-document.entity';
import { Candidates } from '../issuing/candidates';
import { ProtocolPapers } from '../issuing/protocol-papers';
import { DocumentNumbers } from '../paper-settings/document-numbers';
import { sheetsOf } from '../papers/paper-sheets';
import { Issuers } from '../protocols/issuers';
import { ProtocolResult } from '../protocols/protocol-result.entity';
import { correctedPerson, differences } from './corrected-person';
import { CARD_FIELDS, type CorrectionInput } from './correction.schemas';

const NOT_RECORDED = 'Этого слушателя нет в протоколах и документах группы.';

const wordingOf = (document: IssuedDocument) => sheetsOf({ ...document, verify_url: null });

@Injectable()
export class CorrectionsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly issuers: Issuers,
    private readonly learners: LearnersService,
    private readonly candidates: Candidates,
    private readonly papers: ProtocolPapers,
    private readonly numbers: DocumentNumbers,
    private readonly writer: DocumentWriter,
    private readonly settings: SettingsService,
    private readonly events: Events,
    private readonly jobs: Jobs,
    private readonly audit: Audit,
  ) {}

  /** The person as their papers now have them. */
  async recorded(actor: Actor, groupId: number, learnerId: number) {
    const group = await this.scope.get(actor, EduGroup, groupId);
    await this.scope.get(actor, Learner, learnerId);
    const { before, own } = await this.recordOf(group, learnerId);
    const isDeclined = own.some(({ kind }) => kind === 'diploma' || kind === 'worker' || kind === 'statement');
    return {
      ...before,
      middle_name: before.middle_name ?? null,
      birth_date: before.birth_date ?? null,
      dative_name: isDeclined ? nameCases(before).dative : null,
      employer_name: before.employer.name,
      fields: before.fields ?? [],
    };
  }

  /** Annuls and reissues the person's own papers, and each list that prints something that has changed. */
  correct(actor: Actor, groupId: number, learnerId: number, { reason, update_card, ...given }: CorrectionInput) {
    return this.db.transaction(async () => {
      const group = await this.issuers.lockGroup(actor, groupId);
      // A protocol and an order are shared with other groups, whose corrections replace them too.
      await this.db.lockName(`shared papers of course ${group.course_id}`);
      const { result, own, before } = await this.recordOf(group, learnerId);
      await this.refuseErased(learnerId);
      const today = await this.settings.today();
      const after = correctedPerson(before, (await this.currentOf(group, learnerId, today)) ?? before, given);
      const changed = differences(before, after);
      if (changed.length === 0)
        throw conflict('nothing_to_correct', 'Данные совпадают с теми, что уже стоят в документах.');
      const typed = CARD_FIELDS.filter((name) => changed.includes(name) && given[name] !== undefined);
      if (update_card && typed.length > 0) {
        const mended = Object.fromEntries(typed.map((name) => [name, given[name]]));
        await this.learners.update(actor, learnerId, { ...mended, is_correction: true });
      }
      if (result) await this.db.update(result, { person: after });

      const lists = await this.listsToReplace(group, before, after, result);
      const annulled = [...own, ...lists.map(({ former }) => former)];
      await this.writer.annul(annulled, reason);
      const issued: IssuedDocument[] = [];
      const originals = own.filter(({ duplicate_of_id }) => !duplicate_of_id);
      const holder = result ? await this.withRegistryNumbers(result) : after;
      for (const former of originals) issued.push(await this.reissue(former, [holder], today));
      for (const { former, people } of lists) issued.push(await this.reissue(former, people, today));

      const place = Math.max(
        originals.findIndex(({ kind }) => isAward(kind)),
        0,
      );
      const [former, successor] = [originals[place], issued[place]];
      const papers = former && successor ? { annulled: former, issued: successor } : null;
      await this.audit.record(actor, 'corrected', former ?? result ?? group, { fields: changed });
      await this.events.emit(new DocumentCorrected(actor, { reason, before, after, result, papers }));
      await this.jobs.start(actor, RENDER_DOCUMENTS, { document_ids: issued.map(({ id }) => id) });
      return { annulled, issued };
    });
  }

  /** A correction reads the card, so it would put the card's blanks into papers that must be kept. */
  private async refuseErased(learnerId: number): Promise<void> {
    const [erased] = await this.db.sql('SELECT FROM learners WHERE id = $1 AND erased_at IS NOT NULL', [learnerId]);
    if (erased) throw conflict('already_erased', 'Данные этого человека уничтожены, и его документы не исправляют.');
  }

  private async recordOf({ id: edu_group_id }: EduGroup, learner_id: number) {
    const result = await this.db.repo(ProtocolResult).findOneBy({ edu_group_id, learner_id });
    const own = await this.db
      .repo(IssuedDocument)
      .find({ where: { edu_group_id, learner_id, annulled_at: IsNull() }, order: { id: 'ASC' } });
    return { result, own, before: found(result?.person ?? own[0]?.content.people[0], NOT_RECORDED) };
  }

  private async currentOf(group: EduGroup, learner_id: number, today: IsoDate): Promise<CheckedPerson | undefined> {
    const enrollments = await this.db
      .repo(Enrollment)
      .find({ where: { edu_group_id: group.id, learner_id }, relations: { learner: true } });
    return (await this.candidates.assess(group, enrollments, today))[0]?.person;
  }

  private async withRegistryNumbers(result: ProtocolResult): Promise<CheckedPerson> {
    const copy = { ...result, person: { ...result.person } };
    await this.papers.addRegistryNumbers([copy]);
    return copy.person;
  }

  private async listsToReplace(
    group: EduGroup,
    before: CheckedPerson,
    after: CheckedPerson,
    result: ProtocolResult | null,
  ) {
    const documents = await this.db
      .query(IssuedDocument, 'document')
      .andWhere({ course_id: group.course_id, annulled_at: IsNull(), learner_id: IsNull() })
      .andWhere('(document.protocol_id = :protocolId OR document.kind = ANY(:orders))', {
        protocolId: result?.protocol_id ?? null,
        orders: ORDER_KINDS,
      })
      .andWhere(`document.content -> 'people' @> :entry`, {
        entry: JSON.stringify([{ enrollment_id: before.enrollment_id ?? 0 }]),
      })
      .orderBy('document.id')
      .getMany();
    return documents.flatMap((former) => {
      const people = former.content.people.map((person) =>
        person.enrollment_id === before.enrollment_id ? { ...person, ...identityOf(after) } : person,
      );
      const isSame = isDeepStrictEqual(
        wordingOf(former),
        wordingOf({ ...former, content: { ...former.content, people } }),
      );
      return isSame ? [] : [{ former, people }];
    });
  }

  /** A person's own paper gets a new number and date. A list keeps its number, by which others cite it. */
  private async reissue(former: IssuedDocument, people: CheckedPerson[], today: IsoDate): Promise<IssuedDocument> {
    const { kind, issuer, number, issued_on, content } = former;
    const [printed] = content.people;
    const ownKind = PERSONAL_KINDS.find((each) => each === kind);
    // A справка keeps the outcome and the dates that it was issued with.
    const listed =
      kind === 'statement' && printed ? people.map((each) => ({ ...printed, ...identityOf(each) })) : people;
    return this.writer.add({
      ...successorOf(former),
      number: ownKind ? await this.numbers.next(issuer, ownKind, today) : number,
      issued_on: ORDER_KINDS.some((each) => each === kind) ? issued_on : today,
      replaces_id: former.id,
      content: { ...content, people: listed, instead_of: { number, issued_on, is_duplicate: false } },
    });
  }
}

/** What a correction can change. */
function identityOf(person: CheckedPerson): Partial<CheckedPerson> {
  const { last_name, first_name, middle_name, position, snils, birth_date, sex, corrected_cases, employer, fields } =
    person;
  return { last_name, first_name, middle_name, position, snils, birth_date, sex, corrected_cases, employer, fields };
}
