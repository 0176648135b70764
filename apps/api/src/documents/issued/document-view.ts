import { API_PREFIX, CENTRE_ISSUER } from '#platform';
import { fullName, type IsoDate } from '@dopusk/ru';
import { isAward, isPersonal } from './document-kinds';
import type { IssuedDocument } from './issued-document.entity';

function statusOf({ annulled_at, expires_on }: IssuedDocument, today: IsoDate) {
  if (annulled_at) return 'annulled' as const;
  return expires_on && expires_on < today ? ('expired' as const) : ('valid' as const);
}

export const fileUrlOf = ({ id }: IssuedDocument) => `${API_PREFIX}/documents/${id}/file`;

export function extractUrlOf({
  group,
  protocol_id,
  learner_id,
}: Pick<IssuedDocument, 'group' | 'protocol_id' | 'learner_id'>) {
  if (!group || !protocol_id) return null;
  return `${API_PREFIX}/print/bids/${group.bid_id}/courses/${group.course_id}/extract/file?learner_id=${learner_id}`;
}

/** The Word form that the document was issued with. An annulled one is not offered on it, where it would look valid. */
export const formIdOf = ({ kind, annulled_at, content }: IssuedDocument) =>
  (isAward(kind) && !annulled_at && content.course.form_file_id) || null;

/** Only a paper with no protocol behind it is annulled with no successor. The others are corrected. */
export const isAnnullable = ({ imported, kind, content }: IssuedDocument) =>
  imported || (kind === 'statement' && !content.people[0]?.passed);

export function factsOf(document: IssuedDocument, today: IsoDate) {
  const { id, kind, content, company_id } = document;
  const [first] = content.people;
  return {
    ...document,
    status: statusOf(document, today),
    course_name: content.course.name,
    learner_name: first && isPersonal(kind) ? fullName(first) : null,
    employer_name: ((company_id || isPersonal(kind)) && first?.employer.name) || null,
    instead_of: content.instead_of ?? null,
    in_house: document.issuer !== CENTRE_ISSUER,
    is_annullable: isAnnullable(document),
    file_url: fileUrlOf(document),
    docx_url: formIdOf(document) ? `${API_PREFIX}/documents/${id}/docx` : null,
  };
}
