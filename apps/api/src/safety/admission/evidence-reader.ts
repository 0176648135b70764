import { AWARD_KINDS, sqlKinds } from '#documents';
import { Database, SettingsService } from '#platform';
import { Injectable } from '@nestjs/common';
import { subjectKey, trainingKeys, type Evidence, type SubjectFields } from './rules/dossier';

type Found = Partial<Evidence> &
  Pick<Evidence, 'source' | 'outcome' | 'id' | 'on'> &
  Partial<SubjectFields> & { learner_id: number; program_ids?: number[] };

// In each query $1 is the learners. Those of open orders also take today as $2 and the centre's time zone as $3.
const dayOf = (instant: string) => `CAST(${instant} AT TIME ZONE $3 AS date)`;

/** The programmes come from the paper's own snapshot, so editing a course changes nobody's standing. */
const DOCUMENTS = `
  SELECT 'document' AS source, 'passed' AS outcome, learner_id, id, number, course_id, expires_on, TRUE AS has_file,
    coalesce(checked_on, issued_on) AS "on", program_ids
  FROM documents
  WHERE learner_id = ANY($1) AND kind IN (${sqlKinds(AWARD_KINDS)}) AND annulled_at IS NULL AND duplicate_of_id IS NULL`;

const FAILURES = `
  SELECT 'bid' AS source, 'failed' AS outcome, enrollment.learner_id, grp.bid_id AS id, grp.course_id,
    enrollment.checked_on AS "on", course.mintrud_program_ids AS program_ids
  FROM enrollments enrollment
  JOIN edu_groups grp ON grp.id = enrollment.edu_group_id
  JOIN courses course ON course.id = grp.course_id
  WHERE enrollment.learner_id = ANY($1) AND enrollment.status = 'failed'`;

/** A place is open until its group ends, and once passed, until its paper is issued. */
const PLACES = `
  SELECT 'bid' AS source, CASE bid.status WHEN 'draft' THEN 'drafted' ELSE 'ordered' END AS outcome,
    place.learner_id, bid.id, line.course_id, ${dayOf('place.created_at')} AS "on",
    course.mintrud_program_ids AS program_ids, grp.end_date AS open_until
  FROM basket_places place
  JOIN basket_lines line ON line.id = place.line_id
  JOIN bids bid ON bid.id = line.bid_id AND bid.status IN ('draft', 'registered')
  JOIN courses course ON course.id = line.course_id
  LEFT JOIN edu_groups grp ON grp.bid_id = bid.id AND grp.course_id = line.course_id
  LEFT JOIN enrollments enrollment ON enrollment.edu_group_id = grp.id AND enrollment.learner_id = place.learner_id
  WHERE place.learner_id = ANY($1) AND CASE enrollment.status
    WHEN 'failed' THEN FALSE
    WHEN 'passed' THEN NOT EXISTS (
      SELECT FROM documents WHERE learner_id = place.learner_id AND enrollment_id = enrollment.id AND kind <> 'statement')
    ELSE coalesce(grp.end_date >= $2, TRUE) END`;

/** An unscheduled or targeted briefing stands in for neither the first nor the repeat one. */
const BRIEFINGS = `
  SELECT 'briefing' AS source, participant.learner_id, session.id, participant.next_due_on AS expires_on,
    CASE WHEN programme.fire_safety THEN 'fire_briefing'
      WHEN session.kind = 'introductory' THEN 'introductory_briefing' ELSE 'workplace_briefing' END AS kind,
    CASE WHEN participant.status = 'educated' THEN 'passed' WHEN session.status = 'draft' THEN 'drafted' ELSE 'ordered' END AS outcome,
    coalesce(participant.briefed_on, least(${dayOf('participant.created_at')}, $2)) AS "on"
  FROM briefing_participants participant
  JOIN briefing_sessions session ON session.id = participant.session_id
  JOIN briefings programme ON programme.id = session.briefing_id
  WHERE participant.learner_id = ANY($1)
    AND (session.kind IN ('primary', 'repeat') OR (session.kind = 'introductory' AND NOT programme.fire_safety))
    AND (participant.status = 'educated' OR session.status <> 'educated')`;

/** A plan whose day has passed with no result is no longer a plan. */
const RECORDS = `
  SELECT 'record' AS source, CASE status WHEN 'planned' THEN 'ordered' ELSE status END AS outcome,
    learner_id, id, kind, program_ids, course_id, own_kind_id, electrical_group, number, expires_on,
    scan_file_id IS NOT NULL AS has_file, CASE status WHEN 'planned' THEN ${dayOf('created_at')} ELSE held_on END AS "on",
    CASE status WHEN 'planned' THEN held_on END AS open_until
  FROM educations WHERE learner_id = ANY($1) AND (status <> 'planned' OR held_on >= $2)`;

function evidenceOf(row: Found): Evidence {
  const { kind = 'training', course_id = null, own_kind_id = null, program_ids = [] } = row;
  return {
    keys:
      kind === 'training'
        ? trainingKeys(program_ids, course_id)
        : [subjectKey({ kind, own_kind_id, program_id: null, course_id })],
    outcome: row.outcome,
    on: row.on,
    expires_on: row.expires_on ?? null,
    open_until: row.open_until ?? null,
    electrical_group: row.electrical_group ?? null,
    source: row.source,
    id: row.id,
    number: row.number ?? null,
    course_id,
    has_file: row.has_file ?? false,
  };
}

/**
 * What people hold, have failed and have on order, from every place that knows.
 * Each column read here or in `Dossiers` needs a trigger that notes its changes for the stored standings.
 */
@Injectable()
export class EvidenceReader {
  constructor(
    private readonly db: Database,
    private readonly settings: SettingsService,
  ) {}

  async read(learnerIds: number[], take: (learnerId: number, evidence: Evidence) => void): Promise<void> {
    const dated = [learnerIds, await this.settings.today(), await this.settings.timeZone()];
    const queries: [string, unknown[]][] = [
      [DOCUMENTS, [learnerIds]],
      [FAILURES, [learnerIds]],
      [PLACES, dated],
      [BRIEFINGS, dated],
      [RECORDS, dated],
    ];
    for (const [sql, parameters] of queries) {
      for (const row of await this.db.sql<Found>(sql, parameters)) take(row.learner_id, evidenceOf(row));
    }
  }
}
