import type { NewCourse } from '#catalog';
import { question } from './sample-course';

const SHAPES = {
  prohibiting:
    '<circle cx="100" cy="100" r="72" fill="none" stroke="#c92a2a" stroke-width="18"/><path d="M49 49 151 151" stroke="#c92a2a" stroke-width="16"/>',
  warning:
    '<path d="M100 25 182 170H18Z" fill="#ffd43b" stroke="#111" stroke-width="10" stroke-linejoin="round"/><path d="M100 72v52m0 12v14" stroke="#111" stroke-width="14"/>',
  mandatory:
    '<circle cx="100" cy="100" r="80" fill="#1864ab"/><path d="M100 48v72m0 14v18" stroke="#fff" stroke-width="18"/>',
  firstAid:
    '<rect x="20" y="20" width="160" height="160" rx="8" fill="#2b8a3e"/><path d="M100 48v104M48 100h104" stroke="#fff" stroke-width="34"/>',
};

export type Sign = keyof typeof SHAPES;

export async function drawSigns(signs: Sign[]): Promise<Buffer> {
  const row = signs.map((sign, place) => `<g transform="translate(${200 * place})">${SHAPES[sign]}</g>`).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${200 * signs.length}" height="200">${row}</svg>`;
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).flatten({ background: 'white' }).png().toBuffer();
}

export const SIGN_GROUPS = [
  ['Запрещающие', 'Красный круг с косой полосой', 'Так делать нельзя'],
  ['Предупреждающие', 'Жёлтый треугольник', 'Впереди опасность'],
  ['Предписывающие', 'Синий круг', 'Так делать обязательно'],
  ['Эвакуационные и медицинские', 'Зелёный квадрат или прямоугольник', 'Здесь выход или помощь'],
] as const;

/** Takes the addresses of its pictures. */
export const safetySigns = (pictures: { all: string; warning: string; firstAid: string }): NewCourse => ({
  name: 'Знаки безопасности на производстве',
  cipher: 'ОТ-ЗБ',
  description: 'Как по форме и цвету знака понять, чего он требует.',
  hours: 16,
  price: 900_00,
  validity_months: 36,
  mintrud_program_ids: [4],
  is_sample: true,
  test_question_count: 3,
  test_pass_percent: 66,
  test_minutes: 10,
  test_attempts: 3,
  test_pause_minutes: 15,
  materials: [
    {
      title: 'Форма и цвет знака',
      html: `<p>Смысл знака понятен раньше, чем вы разглядите рисунок: его задают <strong>форма и цвет</strong>.</p>
<img src="${pictures.all}" alt="Красный круг, жёлтый треугольник, синий круг и зелёный квадрат">
<ul>${SIGN_GROUPS.map(([name, look, sense]) => `<li><strong>${name}.</strong> ${look}. ${sense}.</li>`).join('')}</ul>
<blockquote><p>Знак повреждён или закрыт грузом? Скажите об этом руководителю работ.</p></blockquote>`,
    },
    { kind: 'link', title: 'Сайт Минтруда России', url: 'https://mintrud.gov.ru/' },
  ],
  questions: [
    {
      ...question('К какой группе относится этот знак?', {
        right: ['Предупреждающие'],
        wrong: ['Запрещающие', 'Предписывающие'],
        why: 'Жёлтый треугольник предупреждает об опасности.',
      }),
      image_url: pictures.warning,
    },
    {
      ...question('Что находится рядом с этим знаком?', {
        right: ['Аптечка первой помощи'],
        wrong: ['Огнетушитель', 'Электрощит'],
        why: 'Белый крест на зелёном поле обозначает аптечку.',
      }),
      image_url: pictures.firstAid,
    },
    question('Какие знаки круглые?', {
      right: ['Запрещающие', 'Предписывающие'],
      wrong: ['Предупреждающие', 'Эвакуационные'],
      why: 'Красный круг запрещает, синий предписывает.',
    }),
  ],
});
