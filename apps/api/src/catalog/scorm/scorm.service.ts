import {
  Audit,
  BlobStore,
  Config,
  conflict,
  Database,
  Events,
  Files,
  found,
  Handles,
  JobKind,
  Jobs,
  ListsBlobs,
  mapPage,
  paginate,
  search,
  type Actor,
  type StreamedDownload,
} from '#platform';
import { listNames } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { Material } from '../materials/material.entity';
import { foldPath } from './launch-address';
import { ScormFile, ScormPackage } from './scorm-package.entity';
import type { ScormQuery } from './scorm.schemas';
import { fileKey, folderKey } from './unpack';

export const NO_PACKAGE = 'SCORM-пакет не найден.';
export const ERASE_FOLDER = new JobKind<{ folder: string }>('erase-scorm-folder');

export class ScormBriefingsWanted {
  readonly uses: { scorm_id: number | null; briefing: { id: number; name: string } }[] = [];

  constructor(readonly scorm_ids: number[]) {}
}

@Injectable()
export class ScormService {
  constructor(
    private readonly db: Database,
    private readonly blobs: BlobStore,
    private readonly files: Files,
    private readonly jobs: Jobs,
    private readonly audit: Audit,
    private readonly config: Config,
    private readonly events: Events,
  ) {}

  /** The address of the host that packages run on. */
  requireHost(): string {
    if (this.config.scormUrl) return this.config.scormUrl;
    throw conflict(
      'scorm_not_configured',
      'SCORM не настроен: администратор сервера должен задать отдельный адрес в SCORM_URL.',
    );
  }

  async list(filters: ScormQuery) {
    const query = this.db.query(ScormPackage, 'scorm').orderBy('scorm.id', 'DESC');
    search(query, ['scorm.name', 'scorm.file_name'], filters.search);
    const page = await paginate(query, filters);
    const usesOf = await this.usesOf(page.items);
    return mapPage(page, (scorm) => ({ ...scorm, ...usesOf(scorm) }));
  }

  async get(id: number): Promise<ScormPackage> {
    return found(await this.db.repo(ScormPackage).findOneBy({ id }), NO_PACKAGE);
  }

  /** The strong lock, which also holds back a material that is about to refer to it. */
  lock(id: number): Promise<ScormPackage | null> {
    return this.db.repo(ScormPackage).findOne({ where: { id }, lock: { mode: 'pessimistic_write' } });
  }

  async describe(id: number) {
    const scorm = await this.get(id);
    return { ...scorm, ...(await this.usesOf([scorm]))(scorm) };
  }

  async rename(actor: Actor, id: number, name: string) {
    await this.audit.update(actor, await this.get(id), { name });
    return this.describe(id);
  }

  remove(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      const scorm = found(await this.lock(id), NO_PACKAGE);
      const { courses, briefings } = (await this.usesOf([scorm]))(scorm);
      const names = [...courses.map(({ name }) => `«${name}»`), ...briefings.map(({ name }) => `инструктаж «${name}»`)];
      if (names.length > 0) throw conflict('scorm_in_use', `Сначала уберите пакет из материалов: ${listNames(names)}.`);
      await this.audit.remove(actor, scorm);
      await this.jobs.start(null, ERASE_FOLDER, { folder: scorm.folder });
    });
  }

  @Handles(ERASE_FOLDER)
  eraseFolder({ folder }: typeof ERASE_FOLDER.payload): Promise<void> {
    return this.files.erase(folderKey(folder));
  }

  @ListsBlobs()
  packageFiles(): string {
    return `SELECT '${folderKey('')}' || folder || '/' || number FROM scorm_files JOIN scorm_packages ON id = scorm_id`;
  }

  /** For a caller that has checked access. The exact name wins over one in another letter case. */
  async file(scorm_id: number, path: string): Promise<StreamedDownload | null> {
    const matches = await this.db.repo(ScormFile).find({
      select: { scorm_id: true, path: true, number: true, size: true, type: true, package: { id: true, folder: true } },
      where: { scorm_id, folded_path: foldPath(path) },
      relations: { package: true },
    });
    const file = matches.find((match) => match.path === path) ?? matches[0];
    if (!file) return null;
    const { folder } = file.package;
    const open: StreamedDownload['open'] = (range) => this.blobs.open(fileKey(folder, file.number), range);
    return { name: file.path, type: file.type, size: file.size, version: `${folder}.${file.number}`, open };
  }

  private async usesOf(packages: ScormPackage[]) {
    const wanted = new ScormBriefingsWanted(packages.map(({ id }) => id));
    await this.db.transaction(() => this.events.emit(wanted));
    const materials = await this.db.repo(Material).find({
      select: { id: true, scorm_id: true, course: { id: true, name: true } },
      where: { scorm_id: Any(wanted.scorm_ids) },
      relations: { course: true },
      order: { id: 'ASC' },
    });
    return ({ id }: ScormPackage) => {
      const courses = materials.filter(({ scorm_id }) => scorm_id === id).map(({ course }) => course);
      return {
        courses: [...new Map(courses.map((course) => [course.id, course])).values()],
        briefings: wanted.uses.filter(({ scorm_id }) => scorm_id === id).map(({ briefing }) => briefing),
      };
    };
  }
}
