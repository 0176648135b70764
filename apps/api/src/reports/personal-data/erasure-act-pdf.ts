import { factList, GRID, headingCells, MUTED, signatureLine, type AuditEntry } from '#platform';
import { ERASURE_REASON_TITLES, formatDate, formatDateTime, formatLongDate } from '@dopusk/ru';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { ActContent, ErasureAct } from './erasure-act.entity';

type Act = Omit<ErasureAct, 'content'> &
  ActContent & { first_number: string; entries: AuditEntry[]; time_zone: string };

const METHOD =
  'Удаление записей и файлов средствами информационной системы. В записях, которые нужны для учёта, персональные данные безвозвратно заменены пустыми значениями.';

const FACT_WIDTHS: [number, number] = [150, 347];

const title = (text: string): Content => ({ text, fontSize: 14, bold: true, marginBottom: 8 });
const subtitle = (text: string): Content => ({ text, bold: true, margin: [0, 10, 0, 4] });

const grid = (widths: number[], headings: string[], rows: (string | number)[][]): Content => ({
  layout: GRID,
  fontSize: 9,
  table: {
    widths,
    headerRows: 1,
    dontBreakRows: true,
    body: [headingCells(headings), ...rows.map((row) => row.map(String))],
  },
});

function signatures({ eraser }: Act): Content {
  const role = eraser ? (eraser.position ?? 'Администратор') : 'Ответственный за обработку данных';
  return { unbreakable: true, stack: [signatureLine(role, eraser?.name ?? null)] };
}

/** The act and the extract from the log, with the items that Roskomnadzor's order № 179 asks of each. */
export function erasureActPdf(act: Act): TDocumentDefinitions {
  const { number, erased_on, eraser, erased, kept, entries } = act;
  const person = act.person_name
    ? `${act.person_name}, учётная запись № ${act.user_id}`
    : `Учётная запись № ${act.user_id}, названная в акте № ${act.first_number}`;
  const common: [string, string][] = [
    ['Субъект данных', person],
    ['Информационная система', act.system],
    ['Причина уничтожения', [ERASURE_REASON_TITLES[act.reason], act.grounds].filter(Boolean).join('. ')],
    ['Дата уничтожения', formatDate(erased_on)],
  ];
  return {
    footer: `Акт № ${number}`,
    content: [
      title(`Акт об уничтожении персональных данных\n№ ${number} от ${formatLongDate(erased_on)}`),
      factList(
        [
          ['Оператор', act.operator],
          ...common,
          [
            'Кто уничтожил',
            eraser ? [eraser.name, eraser.position].filter(Boolean).join(', ') : 'Система, по расписанию',
          ],
          ['Способ уничтожения', METHOD],
        ],
        FACT_WIDTHS,
      ),
      subtitle('Уничтожены'),
      grid(
        [420, 60],
        ['Категория данных', 'Записей'],
        erased.map(({ title, count }) => [title, count]),
      ),
      kept.length === 0
        ? []
        : [
            subtitle('Сохранены до конца срока хранения, после чего будут уничтожены по отдельному акту'),
            grid(
              [190, 45, 62, 165],
              ['Категория данных', 'Записей', 'Хранятся до', 'Срок и основание'],
              kept.map(({ title, count, until, basis }) => [title, count, formatDate(until), basis]),
            ),
          ],
      {
        text: `Бумажные документы и резервные копии этим актом не охвачены. Акт и выгрузка из журнала хранятся до ${formatDate(act.kept_until)}.`,
        color: MUTED,
        marginTop: 8,
      },
      signatures(act),

      { text: `Приложение к акту № ${number}`, pageBreak: 'before', alignment: 'right', color: MUTED },
      title('Выгрузка из журнала регистрации событий'),
      factList(common, FACT_WIDTHS),
      subtitle(`События «Уничтожение персональных данных», часовой пояс ${act.time_zone}`),
      grid(
        [55, 85, 277, 45],
        ['Запись №', 'Время', 'Категория данных', 'Записей'],
        entries.map(({ id, created_at, details }) => {
          const { category, count } = details as { category: string; count: number };
          return [id, formatDateTime(created_at, act.time_zone), category, count];
        }),
      ),
    ],
  };
}
