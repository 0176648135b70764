import { EmploymentService, LearnersService, NewLearner } from '#people';
import { inventedSnils } from '../invented-numbers';
import type { Stage } from '../stage';
import type { Story } from '../timeline';

const UZBEKISTAN = '860';

/** What happens to the demo client's staff over the years: a promotion, a new surname, a dismissal, a foreign worker. */
export async function* staffChangesStory(stage: Stage): Story {
  const learners = stage.get(LearnersService);
  const employment = stage.get(EmploymentService);

  yield -700;
  const { company, buyer, employees } = stage.customers.get('karkas');
  const hire = (details: Omit<NewLearner, 'company_id'>) =>
    learners.create(buyer, NewLearner.parse({ ...details, company_id: company.id }));
  await learners.makeResponsible(buyer, employees.get('Орлова').id);
  const hired_on = stage.dateOf(-700);
  const clerk = await hire({
    last_name: 'Лебедева',
    first_name: 'Анна',
    middle_name: 'Ильинична',
    sex: 'female',
    snils: inventedSnils(999_001),
    position: 'Комплектовщик',
    department: 'Склад',
    hired_on,
  });
  const driver = await hire({
    last_name: 'Швец',
    first_name: 'Иван',
    middle_name: 'Петрович',
    sex: 'male',
    snils: inventedSnils(999_002),
    position: 'Водитель погрузчика',
    department: 'Склад',
    hired_on,
  });

  yield -400;
  await employment.transfer(buyer, { ids: [clerk.id], position: 'Диспетчер', department: 'Администрация' });

  yield -200;
  await employment.changeSurname(buyer, clerk.id, { last_name: 'Осадчая' });

  yield -90;
  await employment.dismiss(buyer, { ids: [driver.id] });
  await hire({
    last_name: 'Юсупов',
    first_name: 'Бахтиёр',
    middle_name: 'Рустам угли',
    sex: 'male',
    citizenship: UZBEKISTAN,
    foreign_snils: '30000000000001',
    position: 'Водитель погрузчика',
    department: 'Склад',
    hired_on: stage.dateOf(-90),
  });
}
