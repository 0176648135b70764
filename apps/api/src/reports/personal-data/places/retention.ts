export interface Retention {
  /** SQL for the last day on which the row is kept. Null means that nothing keeps it. */
  until: string;
  basis: string;
}

export const RETENTION_YEARS = { protocols: 5, education: 50, briefings: 45, accounting: 5, acts: 3 };

/** An archival term runs from the first of January after the paper's year. */
export const yearsAfter = (date: string, years: number | string) =>
  `make_date(CAST(extract(year FROM ${date}) AS int) + ${years}, 12, 31)`;

const EDUCATION_KINDS = `('qualification', 'diploma', 'worker')`;

/** SQL for the term of a course's papers, by the SQL of its `document_kind`. */
const yearsOf = (courseKind: string) =>
  `CASE WHEN ${courseKind} IN ${EDUCATION_KINDS} THEN ${RETENTION_YEARS.education} ELSE ${RETENTION_YEARS.protocols} END`;

export const isOfEducation = (document: string) =>
  `(${document}.kind IN ${EDUCATION_KINDS} OR coalesce(${document}.content #>> '{course,kind}', '') IN ${EDUCATION_KINDS})`;

/** A document that is still valid outlives its term. */
export const documentTerm = (document: string) =>
  `greatest(${document}.expires_on, CASE WHEN ${isOfEducation(document)}
     THEN ${yearsAfter(`${document}.issued_on`, RETENTION_YEARS.education)}
     ELSE ${yearsAfter(`${document}.issued_on`, RETENTION_YEARS.protocols)} END)`;

const WITH_THE_PAPERS = 'Столько же, сколько протокол или документ';

export const withProtocol = (protocolId: string): Retention => ({
  until: `(SELECT ${yearsAfter('numbered_on', yearsOf(`sitting #>> '{course,kind}'`))} FROM protocols WHERE id = ${protocolId})`,
  basis: WITH_THE_PAPERS,
});

export const withGroup = (groupId: string): Retention => ({
  until: `(SELECT ${yearsAfter('it.created_at', yearsOf('course.document_kind'))}
    FROM edu_groups grp JOIN courses course ON course.id = grp.course_id WHERE grp.id = ${groupId})`,
  basis: WITH_THE_PAPERS,
});

/** As long as the last of the person's documents that fit `condition`, in which each is called `paper`. */
export const withDocuments = (condition: string): Retention => ({
  until: `(SELECT max(${documentTerm('paper')}) FROM documents paper WHERE paper.id = ANY(:documents) AND ${condition})`,
  basis: WITH_THE_PAPERS,
});

export const asBriefing = (date: string): Retention => ({
  until: yearsAfter(date, RETENTION_YEARS.briefings),
  basis: `${RETENTION_YEARS.briefings} лет: приказ Росархива № 236, ст. 423`,
});

export const asAccounting = (date: string): Retention => ({
  until: yearsAfter(date, RETENTION_YEARS.accounting),
  basis: `${RETENTION_YEARS.accounting} лет: закон № 402-ФЗ, ст. 29`,
});
