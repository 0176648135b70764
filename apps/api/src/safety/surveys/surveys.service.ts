import {
  Audit,
  Clock,
  conflict,
  Database,
  found,
  invalid,
  paginateRows,
  search,
  writeSpreadsheet,
  type Actor,
} from '#platform';
import { ADMIN, hasRole, STAFF } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { Survey, SurveyReply, type SurveyQuestion } from './survey.entity';
import type { NewSurvey, SurveyAnswers, SurveyEdit, SurveyRow, SurveysQuery } from './survey.schemas';

const RATINGS = ['1', '2', '3', '4', '5'];
const TEXTS_SHOWN = 200;

function summaryOf(question: SurveyQuestion, replies: SurveyReply[]) {
  const values = replies.flatMap(({ answers }) => answers[question.id] ?? []);
  const isRated = question.kind === 'rating' && values.length > 0;
  return {
    ...question,
    answered_count: values.length,
    average: isRated ? values.reduce((sum, value) => sum + Number(value), 0) / values.length : null,
    options: question.options.map((value) => ({ value, count: values.filter((each) => each === value).length })),
    texts: question.kind === 'text' ? values.slice(0, TEXTS_SHOWN) : [],
  };
}

function checkedAnswers(questions: SurveyQuestion[], { answers }: SurveyAnswers): SurveyReply['answers'] {
  const values: SurveyReply['answers'] = {};
  for (const [index, { question_id, value }] of answers.entries()) {
    const question = questions.find(({ id }) => id === question_id);
    if (!question) throw invalid(`answers.${index}.question_id`, 'unknown_question', 'В анкете нет такого вопроса.');
    if (!value) continue;
    if (question.kind !== 'text' && !question.options.includes(value))
      throw invalid(`answers.${index}.value`, 'unknown_answer', `У вопроса «${question.title}» нет такого варианта.`);
    values[question_id] = value;
  }
  const skipped = questions.find(({ id, required }) => required && !values[id]);
  if (skipped)
    throw invalid(`answers.${skipped.id - 1}.value`, 'answer_missing', `Ответьте на вопрос «${skipped.title}».`);
  if (Object.keys(values).length === 0) throw invalid('answers', 'answer_missing', 'Ответьте хотя бы на один вопрос.');
  return values;
}

@Injectable()
export class SurveysService {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
    private readonly clock: Clock,
  ) {}

  list(actor: Actor, filters: SurveysQuery) {
    const query = this.db.query(Survey, 'survey').setParameter('user', actor.user_id).orderBy('survey.id', 'DESC');
    if (!hasRole(actor, ADMIN)) query.andWhere({ closed: false });
    if (!hasRole(actor, [...STAFF, 'client'])) query.andWhere(`survey.audience <> 'clients'`);
    if (!hasRole(actor, [...STAFF, 'learner'])) query.andWhere(`survey.audience <> 'learners'`);
    const columns = {
      id: 'survey.id',
      title: 'survey.title',
      description: 'survey.description',
      audience: 'survey.audience',
      closed: 'survey.closed',
      answered: 'EXISTS (SELECT FROM survey_replies WHERE survey_id = survey.id AND user_id = :user)',
    };
    return paginateRows<SurveyRow>(search(query, ['survey.title'], filters.search), columns, filters);
  }

  async create(actor: Actor, input: NewSurvey) {
    const questions = input.questions.map((question, index) => ({
      ...question,
      id: index + 1,
      options: { rating: RATINGS, choice: [...new Set(question.options)], text: [] }[question.kind],
    }));
    return this.read(actor, (await this.audit.insert(actor, Survey, { ...input, questions })).id);
  }

  async read({ user_id }: Actor, survey_id: number) {
    const survey = await this.get(survey_id);
    const reply = await this.db.repo(SurveyReply).findOneBy({ survey_id, user_id });
    const questions = survey.questions.map((question) => ({ ...question, value: reply?.answers[question.id] ?? null }));
    return { ...survey, questions, answered: reply !== null };
  }

  async update(actor: Actor, id: number, changes: SurveyEdit): Promise<void> {
    await this.audit.update(actor, await this.get(id), changes);
  }

  async remove(actor: Actor, id: number): Promise<void> {
    await this.audit.remove(actor, await this.get(id));
  }

  /** Each person counts once: a second reply replaces the first. */
  async reply({ user_id }: Actor, survey_id: number, input: SurveyAnswers): Promise<void> {
    const survey = await this.get(survey_id);
    if (survey.closed) throw conflict('survey_closed', 'Анкета закрыта, ответы больше не принимаются.');
    const answers = checkedAnswers(survey.questions, input);
    await this.db
      .repo(SurveyReply)
      .upsert({ survey_id, user_id, answers, created_at: this.clock.now() }, ['survey_id', 'user_id']);
  }

  async summary(id: number) {
    const survey = await this.get(id);
    const replies = await this.repliesTo(id);
    return { ...survey, total: replies.length, questions: survey.questions.map((each) => summaryOf(each, replies)) };
  }

  async spreadsheet(surveyId: number) {
    const { title, questions } = await this.get(surveyId);
    const columns = questions.map(({ id, title: heading, kind }) => ({
      title: heading,
      width: 40,
      value: ({ answers }: SurveyReply) => (kind === 'rating' && answers[id] ? Number(answers[id]) : answers[id]),
    }));
    return writeSpreadsheet(title, columns, await this.repliesTo(surveyId));
  }

  private repliesTo(survey_id: number): Promise<SurveyReply[]> {
    return this.db.repo(SurveyReply).find({ where: { survey_id }, order: { created_at: 'DESC', id: 'DESC' } });
  }

  private async get(id: number): Promise<Survey> {
    return found(await this.db.repo(Survey).findOneBy({ id }), 'Анкета не найдена.');
  }
}
