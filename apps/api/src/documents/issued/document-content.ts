import { mintrudProgram, type Course, type MintrudProgram } from '#catalog';
import type { Enrollment } from '#learning';
import type { Company } from '#people';
import { conflict, type Branch, type Centre } from '#platform';
import { formatDate, type IsoDate, type PersonName } from '@dopusk/ru';
import { randomUUID } from 'node:crypto';
import type { Commission, CommissionMember } from '../commissions/commission.entity';

export interface CheckedPerson extends PersonName {
  learner_id: number;
  /** Stays the same in every export, so that the registry's answers can be matched. */
  outer_id: string;
  snils: string | null;
  /** An ОКСМ code. */
  citizenship: string | null;
  foreign_snils: string | null;
  position: string;
  passed: boolean;
  checked_on: IsoDate;
}

/** All that a paper says, copied at issue. A protocol lists everyone checked; a certificate, its holder. */
export interface DocumentContent {
  trainer: {
    name: string;
    inn: string;
    credentials: string[];
    branch: string | null;
    city: string | null;
    logo_file_id: number | null;
  };
  employer: { name: string; inn: string | null };
  course: { name: string; hours: number; is_sample: boolean; programs: MintrudProgram[] };
  commission: {
    order_number: string;
    order_date: IsoDate;
    members: Pick<CommissionMember, 'role' | 'name' | 'position'>[];
  };
  protocol: { number: string; date: IsoDate };
  people: CheckedPerson[];
}

function trainerOf(centre: Centre, branch: Branch | null): DocumentContent['trainer'] {
  const { full_name, inn, licence_number, licence_date, licence_issuer, accreditation_number } = centre;
  if (!full_name || !inn)
    throw conflict('centre_details_missing', 'В настройках учебного центра не заполнены полное наименование или ИНН.');
  const licence = [
    `Лицензия № ${licence_number}`,
    licence_date && ` от ${formatDate(licence_date)}`,
    licence_issuer && `, ${licence_issuer}`,
  ];
  const credentials = [
    licence_number && licence.filter(Boolean).join(''),
    accreditation_number &&
      `№ ${accreditation_number} в реестре организаций, оказывающих услуги в области охраны труда`,
  ];
  return {
    name: full_name,
    inn,
    credentials: credentials.filter((line) => line !== null),
    branch: branch?.name ?? null,
    city: branch?.city ?? centre.city,
    logo_file_id: centre.logo_file_id,
  };
}

interface Sources {
  centre: Centre;
  branch: Branch | null;
  company: Company;
  course: Course;
  commission: Commission;
}

export const sharedContent = ({
  centre,
  branch,
  company,
  course,
  commission,
}: Sources): Omit<DocumentContent, 'protocol' | 'people'> => ({
  trainer: trainerOf(centre, branch),
  employer: { name: company.name, inn: company.inn },
  course: {
    name: course.name,
    hours: course.hours,
    is_sample: course.is_sample,
    programs: course.mintrud_program_ids.map(mintrudProgram),
  },
  commission: {
    order_number: commission.order_number,
    order_date: commission.order_date,
    members: commission.members.map(({ role, name, position }) => ({ role, name, position })),
  },
});

/** Nothing for a learner with no position, which п. 92д requires. */
export function checkedPerson({ learner, status, checked_on }: Enrollment): CheckedPerson | undefined {
  const { id, last_name, first_name, middle_name, snils, citizenship, foreign_snils, position } = learner;
  if (!position || !checked_on) return undefined;
  return {
    learner_id: id,
    outer_id: randomUUID(),
    last_name,
    first_name,
    middle_name,
    snils,
    citizenship,
    foreign_snils,
    position,
    passed: status === 'passed',
    checked_on,
  };
}
