import { IssuedDocument } from '#documents';
import { EduGroupsService, GroupRoster, RETAKE_DAYS } from '#learning';
import { Scope } from '#people';
import { writeSpreadsheet, type Actor, type ExportColumn } from '#platform';
import { addDays, fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';

type Person = Awaited<ReturnType<GroupRoster['learners']>>['items'][number];

function resultOf({ status, theory_passed_on, checked_on }: Person): string {
  if (status !== 'studying') return status === 'passed' ? 'Удовлетворительно' : 'Неудовлетворительно';
  if (theory_passed_on) return 'Ждёт практики';
  return checked_on ? 'Может пересдать' : 'Нет результата';
}

const COLUMNS: ExportColumn<Person & { document?: IssuedDocument; isUnderDecree: boolean }>[] = [
  { title: 'ФИО', width: 36, value: fullName },
  { title: 'Должность', width: 30, value: (row) => row.position },
  { title: 'Подразделение', width: 24, value: (row) => row.department },
  { title: 'СНИЛС', width: 16, value: (row) => row.snils },
  { title: 'Прочитано, %', value: (row) => row.progress },
  { title: 'Попыток', value: (row) => row.attempts_used },
  { title: 'Балл, %', value: (row) => row.score },
  { title: 'Результат', width: 22, value: resultOf },
  { title: 'Дата проверки', isDate: true, value: (row) => row.checked_on },
  { title: 'Форма проверки', value: (row) => row.checked_on && (row.in_person ? 'Очно' : 'Дистанционно') },
  { title: 'Практика', isDate: true, value: (row) => row.practice_passed_on },
  {
    title: 'Пересдать до',
    isDate: true,
    value: ({ status, checked_on, isUnderDecree }) =>
      status === 'failed' && isUnderDecree ? checked_on && addDays(checked_on, RETAKE_DAYS) : null,
  },
  { title: 'Номер документа', value: (row) => row.document?.number },
  { title: 'Действует до', isDate: true, value: (row) => row.document?.expires_on },
];

@Injectable()
export class GroupResults {
  constructor(
    private readonly scope: Scope,
    private readonly groups: EduGroupsService,
    private readonly roster: GroupRoster,
  ) {}

  async sheet(actor: Actor, bidId: number, courseId: number) {
    const { id } = await this.groups.ofBid(actor, bidId, courseId);
    const { course, learners_count } = await this.roster.summary(actor, id);
    const { items } = await this.roster.learners(actor, id, { page: 1, per_page: Math.max(1, learners_count) });
    const documents = await this.scope
      .query(actor, IssuedDocument, 'document')
      .select(['document.id', 'document.learner_id', 'document.number', 'document.expires_on'])
      .andWhere({ edu_group_id: id, learner_id: Not(IsNull()), annulled_at: IsNull(), duplicate_of_id: IsNull() })
      .orderBy('document.id')
      .getMany();
    const latest = new Map(documents.map((document) => [document.learner_id, document]));
    const isUnderDecree = course.document_kind === 'labor_safety';
    const rows = items.map((person) => ({ ...person, document: latest.get(person.id), isUnderDecree }));
    return writeSpreadsheet(`Результаты, заявка № ${bidId}, ${course.cipher}`, COLUMNS, rows, 'Результаты');
  }
}
