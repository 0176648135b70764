import { PeoplePapers } from '#documents';
import {
  Clock,
  Database,
  Files,
  HOUR,
  SettingsService,
  Throttle,
  writeArchive,
  type Actor,
  type Download,
} from '#platform';
import { formatDateTime } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { exportPage, titleOf, type Section } from './export-page';
import { operatorOf } from './operator';
import { PeopleFinder, type Person } from './people-finder';
import { PLACES } from './places';
import { PHOTOS } from './places/papers';
import type { Place } from './places/place';

/** Only the log of a member of staff comes near it. */
const MOST_ROWS = 20_000;
const OWN_EXPORTS_AN_HOUR = 10;

const OWN_FILES = `SELECT file_id AS id FROM diplomas WHERE learner_id = ANY(:cards)
  UNION SELECT id FROM files it WHERE ${PHOTOS} ORDER BY id`;

const mapValues = <From, To>(values: Record<string, From>, map: (value: From) => To) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, map(value)]));

/** All that is held about one person, as a zip: a page to read, the same as JSON, and their papers. */
@Injectable()
export class PersonalDataExport {
  constructor(
    private readonly db: Database,
    private readonly people: PeopleFinder,
    private readonly papers: PeoplePapers,
    private readonly files: Files,
    private readonly settings: SettingsService,
    private readonly throttle: Throttle,
    private readonly clock: Clock,
  ) {}

  async own({ user_id }: Actor): Promise<Download> {
    await this.throttle.spend([{ key: `own data ${user_id}`, max: OWN_EXPORTS_AN_HOUR, windowMs: HOUR }]);
    return this.archiveOf(await this.people.getProven(user_id));
  }

  async of(userId: number): Promise<Download> {
    return this.archiveOf(await this.people.get(userId));
  }

  private async archiveOf(person: Person): Promise<Download> {
    const [centre, exported_at] = [await this.settings.centre(), this.clock.now()];
    const sections: Record<string, Section> = {};
    for (const place of PLACES) {
      const section = await this.sectionOf(place, person);
      if (section) sections[place.name] = section;
    }
    const title = `Персональные данные: ${person.account.name}`;
    const intro = [
      `Оператор: ${operatorOf(centre)}.`,
      `Сведения на ${formatDateTime(exported_at, centre.time_zone)}. Они же записаны в файле data.json, а копии документов лежат в папке «Файлы».`,
      'Здесь нет паролей, текстов писем, вопросов тестов и бумаг, в которых названы другие люди.',
    ];
    const held = Object.values(sections).filter(({ total }) => total > 0);
    const data = {
      format: 1,
      exported_at,
      operator: operatorOf(centre),
      user_id: person.user,
      sections: mapValues(sections, (section) => ({ ...section, fields: mapValues(section.fields, titleOf) })),
    };
    return writeArchive(`Персональные данные, ${person.account.name}`, [
      { path: 'Сведения.html', body: Buffer.from(exportPage(title, intro, held, centre.time_zone)) },
      { path: 'data.json', body: Buffer.from(JSON.stringify(data, null, 2)) },
      ...(await this.filesOf(person)).map(({ name, body }, index) => ({
        path: `Файлы/${index + 1}. ${name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')}`,
        body,
      })),
    ]);
  }

  private async sectionOf({ title, table, key = 'id', where, fields }: Place, person: Person): Promise<Section | null> {
    if (!fields) return null;
    const columns = Object.entries(fields).map(
      ([name, field]) => `${typeof field === 'string' ? `it.${name}` : field[1]} AS "${name}"`,
    );
    const rows = await this.db.namedSql<Section['rows'][number] & { rows_count: number }>(
      `SELECT ${columns.join(', ')}, count(*) OVER () AS rows_count FROM ${table} it WHERE ${where}
       ORDER BY it.${key} DESC LIMIT ${MOST_ROWS}`,
      person,
    );
    return {
      title,
      fields,
      total: rows[0]?.rows_count ?? 0,
      rows: rows.map(({ rows_count, ...row }) => row).reverse(),
    };
  }

  /** A protocol comes as an extract with the person's row alone. */
  private async filesOf(person: Person): Promise<Download[]> {
    const files: Download[] = [];
    const papers = [...(await this.papers.awards(person.cards)), ...(await this.papers.extracts(person.cards))];
    for (const paper of papers) files.push(await paper.file());
    for (const { id } of await this.db.namedSql<{ id: number }>(OWN_FILES, person))
      files.push(await this.files.read(id));
    return files;
  }
}
