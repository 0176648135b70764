import { Image } from '#catalog';
import { Scope } from '#people';
import { Audit, Database, Files, invalid, PdfRenderer, randomCode, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { parse } from 'node:path/posix';
import type { DrawnQuestion } from '../attempts/exam';
import { QuestionBank } from '../attempts/question-bank';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { ticketsPdf } from './tickets-pdf';

/** The file is drawn within the request. */
const MAX_QUESTIONS_IN_SET = 1200;
const PICTURE_PIXELS = 800;

@Injectable()
export class TicketsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly bank: QuestionBank,
    private readonly files: Files,
    private readonly pdf: PdfRenderer,
    private readonly audit: Audit,
  ) {}

  async print(actor: Actor, groupId: number, count: number) {
    const group = await this.scope.get(actor, EduGroup, groupId, { course: true });
    const { course } = group;
    const draw = await this.bank.drawerOf(course);
    const most = Math.floor(MAX_QUESTIONS_IN_SET / course.test_question_count);
    if (count > most)
      throw invalid('count', 'too_many_tickets', `В этом тесте много вопросов. Билетов за раз: не больше ${most}.`);
    const tickets = Array.from({ length: count }, draw);
    const mark = randomCode(4).toUpperCase();
    await this.audit.record(actor, 'tickets_printed', group, { count, mark });
    const pictures = await this.picturesOf(tickets.flat());
    return this.pdf.render(`Билеты, комплект ${mark}`, ticketsPdf({ mark, course, tickets, pictures }));
  }

  /** As JPEG on white: a PDF holds no WebP or GIF. */
  private async picturesOf(questions: DrawnQuestion[]): Promise<Record<string, string>> {
    const urls = questions
      .flatMap((question) => [question, ...question.answers])
      .flatMap(({ image_url }) => image_url ?? []);
    const pictures: Record<string, string> = {};
    for (const url of new Set(urls)) {
      const { file_id } = await this.db.repo(Image).findOneByOrFail({ code: parse(url).name });
      const { default: sharp } = await import('sharp');
      const jpeg = await sharp((await this.files.read(file_id)).body)
        .resize(PICTURE_PIXELS, PICTURE_PIXELS, { fit: 'inside', withoutEnlargement: true })
        .flatten({ background: 'white' })
        .jpeg()
        .toBuffer();
      pictures[url] = `data:image/jpeg;base64,${jpeg.toString('base64')}`;
    }
    return pictures;
  }
}
