import { PollQuestionsService, PollSessionsService, PollsService, SurveysService } from '#safety';
import { CATEGORIES, SELF_CHECK, type SamplePoll } from '../polls/self-check';
import type { Stage } from '../stage';
import type { Story } from '../timeline';

async function publish(
  stage: Stage,
  kind: 'general' | 'category',
  sample: SamplePoll,
  categories: Record<string, number> = {},
) {
  const admin = stage.actors.get('admin');
  const { id } = await stage
    .get(PollsService)
    .create(admin, kind, { title: sample.title, description: sample.description });
  const inputOf = ({ answers, ...question }: SamplePoll['questions'][number], laterIds: number[] = []) => ({
    ...question,
    answers: answers.map(({ title, advice, ciphers = [], skips, category }) => ({
      title,
      advice,
      is_right_answer: !advice,
      ends_poll: false,
      next_question_id: skips ? laterIds[skips] : null,
      category_poll_id: category && categories[category],
      course_ids: ciphers.map((cipher) => stage.courses.get(cipher).id),
    })),
  });
  const ids: number[] = [];
  const editor = stage.get(PollQuestionsService);
  for (const question of sample.questions) ids.push((await editor.add(admin, id, inputOf(question))).id);
  for (const [index, question] of sample.questions.entries()) {
    const [own = 0, ...later] = ids.slice(index);
    if (question.answers.some(({ skips }) => skips)) await editor.update(admin, id, own, inputOf(question, later));
  }
  await stage.get(PollsService).update(admin, id, { published: true });
  return { id, firstQuestionId: ids[0] ?? 0 };
}

async function askForFeedback(stage: Stage): Promise<number> {
  const surveys = stage.get(SurveysService);
  const { id } = await surveys.create(stage.actors.get('admin'), {
    title: 'Как вам работа с центром?',
    audience: 'clients',
    questions: [
      { title: 'Насколько удобно заказывать обучение?', kind: 'rating', options: [], required: true },
      {
        title: 'Как вам удобнее получать документы?',
        kind: 'choice',
        options: ['Почтой', 'В центре', 'Хватает сканов'],
        required: false,
      },
      { title: 'Что нам улучшить?', kind: 'text', options: [], required: false },
    ],
  });
  const replies = { kolos: ['5', 'Почтой', 'Нужны группы по субботам.'], veresk: ['4', 'Хватает сканов'] };
  for (const [customer, values] of Object.entries(replies)) {
    const answers = values.map((value, index) => ({ question_id: index + 1, value }));
    await surveys.reply(stage.customers.get(customer).buyer, id, { answers });
  }
  await surveys.create(stage.actors.get('admin'), {
    title: 'Удобно ли было учиться?',
    audience: 'learners',
    questions: [
      { title: 'Насколько удобно учиться с телефона?', kind: 'rating', options: [], required: true },
      { title: 'Что мешало?', kind: 'text', options: [], required: false },
    ],
  });
  return id;
}

/** A self-check on Decree 2464, which the client has passed once and plans to repeat, and two surveys. */
export async function* pollsStory(stage: Stage): Story {
  yield -6;
  const briefings = await publish(stage, 'category', CATEGORIES.briefings);
  const height = await publish(stage, 'category', CATEGORIES.height);
  const general = await publish(stage, 'general', SELF_CHECK, { briefings: briefings.id, height: height.id });

  const { buyer } = stage.customers.get('karkas');
  const sessions = stage.get(PollSessionsService);
  const session = await sessions.create(buyer, { poll_id: general.id });
  for (let { question } = await sessions.progress(buyer, session.id); question;) {
    const answer_id = question.answers[/СИЗ|Повторный|четверти/.test(question.title) ? 1 : 0]?.id ?? 0;
    ({ question } = await sessions.answer(buyer, session.id, { question_id: question.id, answer_id }));
  }
  await sessions.create(buyer, { poll_id: height.id, planned_on: stage.dateOf(30) });

  Object.assign(stage.samples, {
    poll_id: general.id,
    question_id: general.firstQuestionId,
    category_poll_id: height.id,
    category_question_id: height.firstQuestionId,
    poll_session_id: session.id,
    survey_id: await askForFeedback(stage),
  });
}
