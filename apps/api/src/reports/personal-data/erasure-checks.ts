import { Database } from '#platform';
import { listNames, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { Person } from './people-finder';

interface Check {
  code: string;
  /** Gives a `name` for each thing that it finds. */
  sql: string;
  message(names: string): string;
}

export interface Finding {
  code: string;
  message: string;
}

const UNRECORDED = `SELECT '№ ' || grp.bid_id AS name FROM enrollments enrollment JOIN edu_groups grp ON grp.id = edu_group_id
  WHERE learner_id = ANY(:cards) AND NOT recorded AND grp.status <> 'delivered'
    AND NOT EXISTS (SELECT FROM documents WHERE learner_id = ANY(:cards) AND enrollment_id = enrollment.id)`;

const THEIR_MANAGER = 'SELECT id FROM managers WHERE user_id = :user';

/** Work that cannot be finished without the person's data. */
const OBSTACLES: Check[] = [
  {
    code: 'in_training',
    sql: `${UNRECORDED} AND enrollment.status = 'studying' AND coalesce(grp.end_date >= :today, TRUE)
      UNION SELECT '№ ' || bid.id FROM basket_places place
      JOIN basket_lines line ON line.id = place.line_id JOIN bids bid ON bid.id = line.bid_id
      WHERE place.learner_id = ANY(:cards) AND bid.status = 'registered' AND NOT EXISTS (
        SELECT FROM enrollments JOIN edu_groups grp ON grp.id = edu_group_id
        WHERE learner_id = place.learner_id AND grp.bid_id = bid.id AND grp.course_id = line.course_id)`,
    message: (bids) =>
      `Человек учится или записан на обучение: заявка ${bids}. Дождитесь окончания, замените слушателя или отмените его место.`,
  },
  {
    code: 'papers_not_issued',
    sql: `${UNRECORDED} AND enrollment.status <> 'studying'
      UNION SELECT '№ ' || grp.bid_id FROM protocol_results JOIN protocols protocol ON protocol.id = protocol_id
      JOIN edu_groups grp ON grp.id = protocol_results.edu_group_id
      WHERE learner_id = ANY(:cards) AND protocol.issued_on IS NULL`,
    message: (bids) => `Результат проверки знаний ещё не оформлен: заявка ${bids}. Сначала выдайте протокол.`,
  },
  {
    code: 'briefing_unfinished',
    sql: `SELECT '«' || briefing.name || '»' AS name FROM briefing_participants participant
      JOIN briefing_sessions session ON session.id = session_id JOIN briefings briefing ON briefing.id = briefing_id
      JOIN learners card ON card.id = learner_id
      WHERE card.user_id = :user AND card.dismissed_on IS NULL AND participant.status <> 'educated' AND session.status <> 'draft'`,
    message: (names) => `Человеку назначен инструктаж ${names}. Уберите его из участников или отметьте увольнение.`,
  },
  {
    code: 'owed_to_mintrud',
    sql: `SELECT '№ ' || record.protocol_number AS name FROM mintrud_records record JOIN protocols ON protocols.id = protocol_id
      WHERE learner_id = ANY(:cards)
        AND (status IN ('unconfirmed', 'awaiting_signature') OR status IN ('not_sent', 'refused') AND to_mintrud)`,
    message: (protocols) =>
      `Реестр Минтруда ещё не получил сведения из протокола ${protocols}. Передайте их в разделе «Реестры».`,
  },
  {
    code: 'owed_to_frdo',
    sql: `SELECT '№ ' || number AS name FROM documents document
      WHERE learner_id = ANY(:cards) AND kind IN ('qualification', 'diploma', 'worker') AND NOT imported AND annulled_at IS NULL
        AND NOT EXISTS (SELECT FROM frdo_entries JOIN frdo_workbooks workbook ON workbook.id = workbook_id
          WHERE document_id = document.id AND uploaded_on IS NOT NULL)`,
    message: (numbers) => `В ФРДО ещё не передан документ ${numbers}. Передайте его в разделе «Реестры».`,
  },
  {
    code: 'registry_task_open',
    sql: 'SELECT reference AS name FROM registry_tasks WHERE learner_id = ANY(:cards) AND done_at IS NULL',
    message: (records) => `В реестре ещё не исправлена запись: ${records}. Закройте задачу в разделе «Реестры».`,
  },
  {
    code: 'accounts_unsettled',
    sql: `SELECT '№ ' || id AS name FROM bids WHERE payer_id = ANY(:private_customers) AND status <> 'draft'
      AND paid_amount <> CASE WHEN status = 'cancelled' THEN 0 ELSE coalesce(total, -1) END`,
    message: (bids) => `Расчёты с человеком не закончены: заявка ${bids}. Получите долг или верните переплату.`,
  },
  {
    code: 'has_companies',
    sql: `SELECT name FROM companies WHERE manager_id IN (${THEIR_MANAGER}) AND deleted_at IS NULL`,
    message: (names) => `Человек ведёт компании: ${names}. Сначала передайте их другому менеджеру.`,
  },
  {
    code: 'has_team',
    sql: `SELECT name FROM managers JOIN users ON users.id = user_id WHERE parent_id IN (${THEIR_MANAGER})`,
    message: (names) => `Человек руководит командой: ${names}. Сначала переведите её к другому наставнику.`,
  },
];

/** What erasure leaves for the admin to see to. */
const CAUTIONS: Check[] = [
  {
    code: 'still_working',
    sql: 'SELECT name FROM learners JOIN companies ON companies.id = company_id WHERE user_id = :user AND dismissed_on IS NULL',
    message: (names) => `Человек числится работающим: ${names}. Он пропадёт из списка сотрудников и матрицы допуска.`,
  },
  {
    code: 'last_owner',
    sql: `SELECT company.name FROM companies company JOIN users account ON account.company_id = company.id
      WHERE account.id = :user AND account.company_ids IS NULL AND company.id <> ALL(:private_customers) AND NOT EXISTS (
        SELECT FROM users WHERE id <> :user AND active AND company_ids IS NULL
          AND (company_id = company.id OR holding_id = company.holding_id))`,
    message: (names) => `Других владельцев кабинета у ${names} нет. Пригласите нового в карточке компании.`,
  },
  {
    code: 'named_as_signer',
    sql: `SELECT 'руководитель ' || name AS name FROM companies
      WHERE director_name = :name AND deleted_at IS NULL AND id <> ALL(:private_customers)
      UNION SELECT 'настройки центра' FROM centre WHERE :name IN (director_name, accountant_name)
      UNION SELECT 'комиссия «' || commissions.name || '»' FROM commissions
      JOIN commission_members member ON commission_id = commissions.id WHERE member.name = :name`,
    message: (places) =>
      `То же имя вписано вручную: ${places}. Если это тот же человек, замените его там сами. Подписи в выданных документах останутся.`,
  },
];

@Injectable()
export class ErasureChecks {
  constructor(private readonly db: Database) {}

  async obstacles(actorId: number, person: Person, today: IsoDate): Promise<Finding[]> {
    const own = { code: 'own_account', message: 'Свои данные уничтожить нельзя: это делает другой администратор.' };
    return [...(actorId === person.user ? [own] : []), ...(await this.run(OBSTACLES, { ...person, today }))];
  }

  cautions(person: Person): Promise<Finding[]> {
    return this.run(CAUTIONS, { ...person, name: person.account.name });
  }

  private async run(checks: Check[], values: object): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const check of checks) {
      const rows = await this.db.namedSql<{ name: string }>(
        `SELECT DISTINCT name FROM (${check.sql}) AS found ORDER BY name`,
        values,
      );
      if (rows.length > 0)
        findings.push({ code: check.code, message: check.message(listNames(rows.map(({ name }) => name))) });
    }
    return findings;
  }
}
