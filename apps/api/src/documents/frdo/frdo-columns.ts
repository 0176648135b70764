import type { ExportColumn } from '#platform';
import { RUSSIA, yearOf } from '@dopusk/ru';
import type { DocumentKind } from '../issued/document-kinds';
import type { IssuedDocument } from '../issued/issued-document.entity';
import { EDUCATION, type FrdoFacts } from './frdo-facts';
import { gradeOf } from './frdo-grade';
import type { FrdoSection } from './frdo.entities';

type Column = ExportColumn<FrdoFacts>;

export const FRDO_SHEET = 'Шаблон';
const NONE = 'Нет';

const KIND_TITLES: Partial<Record<DocumentKind, string>> = {
  qualification: 'Удостоверение о повышении квалификации',
  diploma: 'Диплом о профессиональной переподготовке',
  worker: 'Свидетельство о профессии рабочего, должности служащего',
};

const column = (title: string, value: Column['value']): Column => ({ title, value, width: 24 });
const date = (title: string, value: Column['value']): Column => ({ ...column(title, value), isDate: true });

const seriesOf = ({ blank_series }: IssuedDocument) => blank_series || NONE;
/** A paper printed on no purchased form has only its registration number. */
const numberOf = ({ blank_number, number }: IssuedDocument) => blank_number ?? number;

function exchangeOf({ document, original }: FrdoFacts): string {
  if (document.duplicate_reason === 'damaged') return 'Обмен по причине порчи';
  return original && !document.duplicate_reason ? 'Обмен по причине наличия недостоверной информации' : NONE;
}

const PAPER = [
  column('Вид документа', ({ document }) => KIND_TITLES[document.kind]),
  column('Статус документа', ({ original }) => (original ? 'Дубликат' : 'Оригинал')),
  column('Подтверждение утраты', ({ document }) => (document.duplicate_reason === 'lost' ? 'Другое' : NONE)),
  column('Подтверждение обмена', exchangeOf),
  column('Подтверждение уничтожения', () => NONE),
  column('Серия документа', ({ document }) => seriesOf(document)),
  column('Номер документа', ({ document }) => numberOf(document)),
  date('Дата выдачи документа', ({ document }) => document.issued_on),
  column('Регистрационный номер', ({ document }) => document.number),
];

const term = (suffix: string) => [
  column(
    `Год начала обучения${suffix}`,
    ({ person }) => person.study_years?.start ?? yearOf(person.period?.start_date ?? person.checked_on),
  ),
  column(
    `Год окончания обучения${suffix}`,
    ({ person }) => person.study_years?.end ?? yearOf(person.period?.end_date ?? person.checked_on),
  ),
  column(`Срок обучения, часов${suffix}`, ({ document }) => document.content.course.hours || null),
];

const HOLDER = [
  column('Фамилия получателя', ({ person }) => person.last_name),
  column('Имя получателя', ({ person }) => person.first_name),
  column('Отчество получателя', ({ person }) => person.middle_name ?? NONE),
  date('Дата рождения получателя', ({ person }) => person.birth_date),
  column('Пол получателя', ({ person }) => person.sex && (person.sex === 'female' ? 'Жен' : 'Муж')),
  column('СНИЛС', ({ person }) => person.snils),
];

const CITIZENSHIP = column('Гражданство получателя (код страны по ОКСМ)', ({ person }) => person.citizenship ?? RUSSIA);

const STUDY = [
  column('Форма обучения', ({ programme }) => programme?.study_form),
  column('Источник финансирования обучения', ({ programme }) => programme?.funding),
  column(
    'Форма получения образования на момент прекращения образовательных отношений',
    () => 'в образовательной организации',
  ),
];

const ORIGINAL = [
  column('Наименование документа об образовании (оригинала)', ({ original }) => original && KIND_TITLES[original.kind]),
  column('Серия (оригинала)', ({ original }) => original && seriesOf(original)),
  column('Номер (оригинала)', ({ original }) => original && numberOf(original)),
  column('Регистрационный N (оригинала)', ({ original }) => original?.number),
  date('Дата выдачи (оригинала)', ({ original }) => original?.issued_on),
  column('Фамилия получателя (оригинала)', ({ original }) => original?.content.people[0]?.last_name),
  column('Имя получателя (оригинала)', ({ original }) => original?.content.people[0]?.first_name),
  column(
    'Отчество получателя (оригинала)',
    ({ original }) => original && (original.content.people[0]?.middle_name ?? NONE),
  ),
  column('Номер документа для изменения', () => null),
];

/** The headings and their order are ФРДО's own. */
export const FRDO_COLUMNS: Record<FrdoSection, Column[]> = {
  dpo: [
    ...PAPER,
    column(
      'Дополнительная профессиональная программа (повышение квалификации/ профессиональная переподготовка)',
      ({ document }) => (document.kind === 'diploma' ? 'Профессиональная переподготовка' : 'Повышение квалификации'),
    ),
    column('Наименование дополнительной профессиональной программы', ({ document }) => document.content.course.name),
    column('Наименование области профессиональной деятельности', ({ programme }) => programme?.activity_area),
    column('Укрупненные группы специальностей', ({ programme }) => programme?.speciality_group),
    column(
      'Наименование квалификации, профессии, специальности',
      ({ document }) => document.content.course.qualification ?? NONE,
    ),
    column('Уровень образования ВО/СПО', ({ person }) => EDUCATION[person.education_level ?? '']),
    column('Фамилия указанная в дипломе о ВО или СПО', ({ diploma }) => diploma?.last_name),
    column('Серия документа о ВО/СПО', ({ diploma }) => diploma && (diploma.series ?? NONE)),
    column('Номер документа о ВО/СПО', ({ diploma }) => diploma?.number),
    ...term(' (для документа о квалификации)'),
    ...HOLDER,
    ...STUDY,
    CITIZENSHIP,
    ...ORIGINAL,
  ],
  po: [
    ...PAPER,
    column(
      'Программа профессионального обучения, направление подготовки',
      ({ programme }) => programme?.trade_programme,
    ),
    column('Наименование программы профессионального обучения', ({ document }) => document.content.course.name),
    column(
      'Наименование профессий рабочих, должностей служащих',
      ({ document }) => document.content.course.qualification,
    ),
    column('Присвоенный квалификационный разряд, класс, категория (при наличии)', ({ person }) => gradeOf(person)),
    ...term(''),
    ...HOLDER,
    CITIZENSHIP,
    ...STUDY,
    ...ORIGINAL,
  ],
};
