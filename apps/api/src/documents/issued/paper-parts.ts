import { MUTED } from '#platform';
import { NOUNS, plural } from '@dopusk/ru';
import type { Content, Watermark } from 'pdfmake/interfaces';
import type { DocumentContent } from './document-content';
import type { IssuedDocument } from './issued-document.entity';

export interface Paper extends Pick<IssuedDocument, 'number' | 'issued_on' | 'expires_on' | 'content'> {
  logo: string | null;
  verify_url: string;
}

export const ROLE_TITLES = {
  chair: 'Председатель комиссии',
  deputy: 'Заместитель председателя',
  member: 'Член комиссии',
};

export const letterhead = ({ logo, content: { trainer } }: Paper, scale = 1): Content => ({
  alignment: 'center',
  stack: [
    logo ? { image: logo, fit: [140, 32], marginBottom: 4 } : [],
    { text: trainer.name, bold: true },
    trainer.branch ?? [],
    ...trainer.credentials.map((text) => ({ text, fontSize: 7.5 * scale, color: MUTED })),
  ],
});

export const courseLine = ({ course }: DocumentContent) => `«${course.name}», ${plural(course.hours, NOUNS.hour)}`;

export const sampleMark = ({ course }: DocumentContent): Watermark | undefined =>
  course.is_sample ? { text: 'ОБРАЗЕЦ', opacity: 0.06, bold: true, fontSize: 80 } : undefined;
