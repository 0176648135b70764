import { Database, SettingsService } from '#platform';
import type { IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { CARD_COLUMNS, Dossiers, type Card } from '../admission/dossiers';
import { assessmentsOn } from '../admission/rules/assessment';
import { nextChange, unchangedSince } from '../admission/rules/next-change';
import { summaryOf } from '../admission/rules/summary';
import { Offers } from '../requirements/offers';
import { catalogueKeys, coursePicker, renewalsOf, scheduledOn } from '../schedule/renewals';
import { renewalRows } from './renewal-rows';
import type { Employee, StoredRenewal, StoredStanding } from './standing.entity';

const NOT_WORKING = { verdict: null, position: null, department: null, cells: {} };

const TALLIED = 'company_id, kind, due_on, course_id, is_ordered';

// In both, $1 is the companies and $2 the learners.
const THEIRS = 'company_id = ANY($1) AND learner_id = ANY($2)';

/** Moves the tallies by the difference between the people's stored renewals and their new ones, $3. */
const RETALLY = `
  WITH gone AS (DELETE FROM renewals WHERE ${THEIRS} RETURNING ${TALLIED}),
  moves AS (
    SELECT ${TALLIED}, sum(places) AS places FROM (
      SELECT ${TALLIED}, -1 AS places FROM gone
      UNION ALL SELECT ${TALLIED}, 1 FROM json_populate_recordset(NULL::renewals, $3)) AS one_by_one
    GROUP BY ${TALLIED} HAVING sum(places) <> 0),
  former AS (
    DELETE FROM renewal_tallies WHERE company_id IN (SELECT company_id FROM moves) AND company_id = ANY($1)
      AND (due_on IS NULL OR due_on IN (SELECT due_on FROM moves))
    RETURNING ${TALLIED}, places)
  INSERT INTO renewal_tallies (${TALLIED}, places)
  SELECT ${TALLIED}, sum(places) FROM (TABLE former UNION ALL TABLE moves) AS parts
  GROUP BY ${TALLIED} HAVING sum(places) <> 0`;

/** Applies the rules to people and stores what they say. */
@Injectable()
export class StandingWriter {
  constructor(
    private readonly db: Database,
    private readonly settings: SettingsService,
    private readonly dossiers: Dossiers,
    private readonly offers: Offers,
  ) {}

  /** The caller has taken the people from the queue in this transaction. */
  async rewrite(people: Employee[]): Promise<void> {
    const companyIds = [...new Set(people.map(({ company_id }) => company_id))];
    const theirs = [companyIds, people.map(({ learner_id }) => learner_id)];
    const cards = await this.db.sql<Card>(
      `SELECT ${CARD_COLUMNS.join(', ')} FROM learners WHERE company_id = ANY($1) AND id = ANY($2)`,
      theirs,
    );
    const { standings, renewals } = await this.assess(companyIds, cards, await this.settings.today());
    const renewalsJson = JSON.stringify(renewals);
    await this.db.sql(`DELETE FROM standings WHERE ${THEIRS}`, theirs);
    await this.db.sql(RETALLY, [...theirs, renewalsJson]);
    await this.insert('standings', JSON.stringify(standings));
    await this.insert('renewals', renewalsJson);
  }

  private async assess(companyIds: number[], cards: Card[], today: IsoDate) {
    const assess = assessmentsOn(today, today, await this.dossiers.setsOf(companyIds));
    const scheduledOf = scheduledOn(today);
    const pick = coursePicker(await this.offers.courses());
    const standings: StoredStanding[] = [];
    const renewals: StoredRenewal[] = [];
    for (const person of await this.dossiers.of(cards)) {
      const assessment = assess(person);
      const scheduled = assessment ? scheduledOf(assessment) : [];
      const watched = [...scheduled];
      const by_set: StoredStanding['by_set'] = {};
      for (const { set_id } of assessment?.demands ?? []) {
        const inSet = set_id && !by_set[set_id] && assess(person, set_id);
        if (!inSet) continue;
        by_set[set_id] = { verdict: inSet.verdict, cells: summaryOf(inSet).cells };
        watched.push(...inSet.standings);
      }
      standings.push({
        company_id: person.company_id,
        learner_id: person.id,
        assessed_on: today,
        ...nextChange(person, watched, today),
        unchanged_since: unchangedSince(person, watched, today),
        by_set,
        catalogue_keys: catalogueKeys(person, scheduled, pick),
        ...(assessment ? summaryOf(assessment) : NOT_WORKING),
      });
      renewals.push(...renewalRows(person, renewalsOf(scheduled, today, pick)));
    }
    return { standings, renewals };
  }

  private insert(table: 'standings' | 'renewals', rowsJson: string) {
    return this.db.sql(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [rowsJson]);
  }
}
