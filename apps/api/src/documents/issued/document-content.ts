import type { Course, MintrudProgram } from '#catalog';
import type { Learner } from '#people';
import type { IsoDate, PersonName } from '@dopusk/ru';
import type { CommissionMember } from '../commissions/commission.entity';

export interface RegistryNumber {
  /** Null when an imported register does not say which programme the number is for. */
  program_id: number | null;
  number: string;
}

export interface CheckedPerson extends PersonName {
  learner_id: number;
  enrollment_id?: number;
  /** Stays the same in every export, so that the registry's answers can be matched. */
  outer_id: string;
  snils: string | null;
  /** An ОКСМ code. */
  citizenship: string | null;
  foreign_snils: string | null;
  /** Empty when a paper that does not need it was issued without it. */
  position: string;
  employer: { name: string; inn: string | null };
  passed: boolean;
  checked_on: IsoDate;
  period?: { start_date: IsoDate; end_date: IsoDate };
  /** All that an imported register says of the period. */
  study_years?: { start: number; end: number };
  birth_date?: IsoDate | null;
  sex?: Learner['sex'];
  education_level?: Learner['education_level'];
  corrected_cases?: Learner['corrected_cases'];
  /** The values of the course's own fields. */
  fields?: { label: string; value: string }[];
  photo_file_id?: number | null;
  /** Those known when the paper was issued. */
  registry_numbers?: RegistryNumber[];
}

export interface Trainer {
  name: string;
  inn: string;
  credentials: string[];
  branch: string | null;
  city: string | null;
  logo_file_id: number | null;
  head?: { name: string | null; position: string | null };
  stamp_file_id?: number | null;
  /** The head's signature. */
  signature_file_id?: number | null;
}

export interface Programme {
  name: string;
  hours: number;
  is_sample: boolean;
  programs: MintrudProgram[];
  kind?: Course['document_kind'];
  validity_months?: number | null;
  qualification?: string | null;
  /** The course's own sentence. */
  wording?: string | null;
  modules?: { title: string; hours: number | null }[];
  /** The centre's own Word form. */
  form_file_id?: number | null;
}

/** What all the papers of one protocol share, frozen when it gets its number. */
export interface Sitting {
  trainer: Trainer;
  course: Programme;
  commission: {
    order_number: string;
    order_date: IsoDate;
    members: Pick<CommissionMember, 'role' | 'name' | 'position'>[];
  };
  protocol: { number: string; date: IsoDate };
}

/** All that a paper says, copied at issue. A protocol lists everyone checked; a certificate, its holder. */
export interface DocumentContent extends Pick<Sitting, 'trainer' | 'course'> {
  /** Null on a paper that no protocol stands behind, or an imported one that does not name it. */
  commission: Sitting['commission'] | null;
  protocol: Sitting['protocol'] | null;
  people: CheckedPerson[];
  /** On a duplicate, the original; on a corrected paper, the one that it replaces. */
  instead_of?: { number: string; issued_on: IsoDate; is_duplicate: boolean };
}
