import { REGISTER_TABLE, RegisterImport } from '#documents';
import { EmploymentService, LearnersService, NewLearner } from '#people';
import { readTable } from '#platform';
import { Erasure } from '#reports';
import { formatDate, fullName } from '@dopusk/ru';
import { inventedSnils } from '../invented-numbers';
import type { Stage } from '../stage';
import type { Story } from '../timeline';

const LEAVERS = [
  { last_name: 'Тихомиров', first_name: 'Глеб', middle_name: 'Аркадьевич', snils: inventedSnils(999_011) },
  { last_name: 'Белозёров', first_name: 'Тимур', middle_name: 'Львович', snils: inventedSnils(999_012) },
] as const;

/** Two former employees whose certificates are still kept. One has had his data erased; the other is the sample. */
export async function* personalDataStory(stage: Stage): Story {
  yield -300;
  const admin = stage.actors.get('admin');
  const { company, buyer } = stage.customers.get('veresk');
  const hire = (person: object) =>
    stage
      .get(LearnersService)
      .create(buyer, NewLearner.parse({ ...person, company_id: company.id, position: 'Грузчик' }));
  const [erased, sample] = [await hire(LEAVERS[0]), await hire(LEAVERS[1])];
  const issued = formatDate(stage.dateOf(-1300));
  const rows = [
    'ФИО;СНИЛС;Должность;ИНН;Шифр;Номер удостоверения;Дата выдачи;Номер протокола',
    ...LEAVERS.map((person, place) =>
      [fullName(person), person.snils, 'Грузчик', company.inn, 'ОТ-Б', `Б-052${place}`, issued, 64].join(';'),
    ),
  ];
  const table = await readTable(Buffer.from(rows.join('\n')), REGISTER_TABLE);
  await (await stage.get(RegisterImport).plan(admin, table, {})).write();
  await stage.get(EmploymentService).dismiss(buyer, { ids: [erased.id, sample.id] });
  stage.samples.user_id = sample.user_id;

  yield -12;
  await stage.get(Erasure).erase(admin, erased.user_id, {
    reason: 'demanded',
    grounds: `Заявление от ${formatDate(stage.dateOf(-15))}`,
    confirmation: fullName(erased),
  });
}
