import { Company } from '#people';
import { ArticlesService, CategoriesService, SiteService } from '#outreach';
import { Database } from '#platform';
import type { Stage } from '../stage';
import type { Story } from '../timeline';

/** The shipped articles are there already; the centre adds its own. Third-party scripts stay off. */
export async function* helpStory(stage: Stage): Story {
  yield -2;
  const admin = stage.actors.get('admin');
  const articles = stage.get(ArticlesService);
  const { id: category_id } = await stage.get(CategoriesService).create(admin, 'О нашем центре');
  const tutorial = await articles.create(admin, 'tutorial', {
    category_id,
    title: 'Как добраться на очную практику',
    audience: ['client', 'learner'],
    html: '<p>Практика проходит по будням с 10:00 в классе на улице Образцовой, дом 12.</p><ol><li><p>Возьмите паспорт и рабочую обувь.</p></li><li><p>Назовите на проходной свою фамилию и компанию.</p></li><li><p>Поднимитесь в офис 305.</p></li></ol>',
  });
  const faq = await articles.create(admin, 'faq', {
    category_id,
    title: 'Можно забрать оригиналы документов самим?',
    audience: ['client'],
    html: '<p>Да, по будням с 9:00 до 18:00. Предупредите менеджера и возьмите доверенность.</p>',
  });
  await articles.create(admin, 'tutorial', {
    category_id,
    title: 'Скидки на следующий год',
    audience: ['admin', 'komdir', 'mentor', 'manager'],
    draft: true,
    html: '<p>Скидку больше 10% согласуйте с коммерческим директором.</p>',
  });
  Object.assign(stage.samples, { tutorial_id: tutorial.id, faq_id: faq.id });

  await stage.get(SiteService).update(admin, { shows_prices: true });
  const promo = {
    utm_source: 'yandex',
    utm_medium: 'cpc',
    utm_campaign: 'ohrana-truda',
    utm_term: 'обучение по охране труда',
  };
  await stage.get(Database).repo(Company).update(stage.customers.get('karkas').company.id, { promo });
}
