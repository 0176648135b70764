import { conflict, writeSpreadsheet, type AddToArchive, type Download, type ExportColumn } from '#platform';

const MAX_MEGABYTES = 150;
const LONGEST_NAME = 90;

export interface IndexLine {
  section: string;
  title: string;
  people?: string;
  number?: string | null;
  date?: string;
  expires_on?: string | null;
  note?: string;
  /** The path in the archive, or why there is no file. */
  file: string;
}

const COLUMNS: ExportColumn<IndexLine>[] = [
  { title: 'Раздел', width: 26, value: ({ section }) => section },
  { title: 'Документ', width: 50, value: ({ title }) => title },
  { title: 'Сотрудники', width: 40, value: ({ people }) => people?.slice(0, 30_000) },
  { title: 'Номер', value: ({ number }) => number },
  { title: 'Дата', isDate: true, value: ({ date }) => date },
  { title: 'Действует до', isDate: true, value: ({ expires_on }) => expires_on },
  { title: 'Примечание', width: 36, value: ({ note }) => note },
  { title: 'Файл', width: 80, value: ({ file }) => file },
];

/** A name that Windows accepts, short enough to unpack there. */
const safe = (name: string) =>
  [...name.replaceAll('"', '').replace(/[\\/:*?<>|\p{Cc}]/gu, '-')]
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '') || '-';

/** Gathers files into folders, with an index that also names the papers that have no file. */
export class DossierArchive {
  private readonly lines: IndexLine[] = [];
  private readonly paths = new Set<string>();
  private size = 0;

  constructor(private readonly write: AddToArchive) {}

  /** Returns the file's path. */
  async store(section: string, { name, body }: Pick<Download, 'name' | 'body'>): Promise<string> {
    this.size += body.length;
    if (this.size > MAX_MEGABYTES * 1024 * 1024)
      throw conflict(
        'archive_too_big',
        `Документы занимают больше ${MAX_MEGABYTES} МБ. Соберите архив по подразделениям.`,
      );
    const [, stem = name, extension = ''] = /^(.*)(\.\w{2,4})$/s.exec(name) ?? [];
    for (let copy = 1; ; copy += 1) {
      const path = `${section}/${safe(stem)}${copy > 1 ? ` (${copy})` : ''}${extension}`;
      if (this.paths.has(path.toLowerCase())) continue;
      this.paths.add(path.toLowerCase());
      await this.write(path, body);
      return path;
    }
  }

  list(line: IndexLine): void {
    this.lines.push(line);
  }

  async add(section: string, file: Download, details: Partial<IndexLine> = {}): Promise<void> {
    this.list({ section, title: file.name.replace(/\.\w+$/, ''), ...details, file: await this.store(section, file) });
  }

  async finish(): Promise<void> {
    const index = await writeSpreadsheet('Опись', COLUMNS, this.lines, 'Опись');
    await this.write(index.name, index.body);
  }
}
