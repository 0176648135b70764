import {
  IN_ORDER,
  MaterialContents,
  MAX_MATERIALS,
  moveBefore,
  ScormBriefingsWanted,
  ScormPackage,
  titleOfFile,
  type MaterialChanges,
  type MaterialMove,
} from '#catalog';
import {
  Audit,
  Bulk,
  conflict,
  Database,
  found,
  invalid,
  On,
  paginate,
  search,
  type Actor,
  type LocalFile,
} from '#platform';
import { ADMIN, hasRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { BriefingAccess } from './briefing-access';
import { TeachingMaterial } from './briefing.entity';
import type { NewTeachingMaterial, SearchQuery } from './briefing.schemas';

export const NO_MATERIAL = 'Материал не найден.';

@Injectable()
export class TeachingMaterialsService {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly audit: Audit,
    private readonly access: BriefingAccess,
    private readonly contents: MaterialContents,
  ) {}

  /** Without their texts. The caller has checked access to the programme. */
  listOf(briefing_id: number): Promise<Omit<TeachingMaterial, 'html'>[]> {
    return this.db.repo(TeachingMaterial).find({
      select: { id: true, position: true, kind: true, title: true, url: true, scorm_id: true, file_id: true },
      where: { briefing_id },
      relations: { file: true },
      order: IN_ORDER,
    });
  }

  async list(actor: Actor, briefingId: number) {
    return this.listOf((await this.access.get(actor, briefingId)).id);
  }

  listPackages(actor: Actor, filters: SearchQuery) {
    return paginate(search(this.packages(actor), ['scorm.name'], filters.search).orderBy('scorm.name'), filters);
  }

  async get(actor: Actor, id: number): Promise<TeachingMaterial> {
    const material = await this.db.repo(TeachingMaterial).findOne({ where: { id }, relations: { file: true } });
    const isSeen = material && (await this.access.query(actor).andWhere({ id: material.briefing_id }).getExists());
    return found(isSeen ? material : null, NO_MATERIAL);
  }

  add(actor: Actor, { briefing_id, ...input }: NewTeachingMaterial): Promise<TeachingMaterial> {
    return this.insert(actor, briefing_id, async (others) => {
      if (input.kind === 'scorm' && !(await this.packages(actor).andWhere({ id: input.scorm_id }).getExists()))
        throw invalid('scorm_id', 'unknown_scorm', 'Такого SCORM-пакета нет.');
      if (input.kind === 'scorm' && others.some(({ scorm_id }) => scorm_id === input.scorm_id))
        throw invalid('scorm_id', 'scorm_repeated', 'Этот пакет уже есть в программе.');
      return this.contents.of(input);
    });
  }

  addFile(actor: Actor, briefingId: number, upload: LocalFile): Promise<TeachingMaterial> {
    return this.insert(actor, briefingId, async () => ({
      title: titleOfFile(upload),
      ...(await this.contents.store(upload)),
    }));
  }

  update(actor: Actor, id: number, changes: MaterialChanges): Promise<TeachingMaterial> {
    return this.change(actor, id, (material) => this.contents.update(actor, material, changes));
  }

  async replaceFile(actor: Actor, id: number, upload: LocalFile): Promise<TeachingMaterial> {
    await this.change(actor, id, (material) => this.contents.replaceFile(actor, material, upload));
    return this.get(actor, id);
  }

  move(actor: Actor, briefingId: number, { material_id, next_material_id }: MaterialMove): Promise<void> {
    return this.access.edit(actor, briefingId, async () => {
      const move = { id: material_id, nextId: next_material_id, missing: NO_MATERIAL };
      await moveBefore(this.bulk, TeachingMaterial, await this.listOf(briefingId), move);
    });
  }

  remove(actor: Actor, id: number): Promise<void> {
    return this.change(actor, id, (material) => this.contents.remove(actor, material));
  }

  @On(ScormBriefingsWanted)
  async tellUses({ scorm_ids, uses }: ScormBriefingsWanted): Promise<void> {
    const materials = await this.db.repo(TeachingMaterial).find({
      select: { id: true, scorm_id: true, briefing: { id: true, name: true } },
      where: { scorm_id: Any(scorm_ids) },
      relations: { briefing: true },
      order: { id: 'ASC' },
    });
    uses.push(...materials);
  }

  /** A paid course's package must not become a free briefing, so others get only those of the centre's programmes. */
  private packages(actor: Actor) {
    const query = this.db.query(ScormPackage, 'scorm');
    if (hasRole(actor, ADMIN)) return query;
    return query.andWhere(
      'scorm.id IN (SELECT scorm_id FROM briefing_materials JOIN briefings ON briefings.id = briefing_id WHERE company_id IS NULL)',
    );
  }

  private insert(
    actor: Actor,
    briefing_id: number,
    columns: (others: Pick<TeachingMaterial, 'scorm_id'>[]) => Promise<Partial<TeachingMaterial>>,
  ): Promise<TeachingMaterial> {
    return this.access.edit(actor, briefing_id, async () => {
      const others = await this.listOf(briefing_id);
      if (others.length >= MAX_MATERIALS)
        throw conflict('too_many_materials', `В программе может быть не больше ${MAX_MATERIALS} материалов.`);
      const position = (others.at(-1)?.position ?? -1) + 1;
      const { id } = await this.audit.insert(actor, TeachingMaterial, {
        ...(await columns(others)),
        briefing_id,
        position,
      });
      return this.get(actor, id);
    });
  }

  private async change<Result>(
    actor: Actor,
    id: number,
    change: (material: TeachingMaterial) => Promise<Result>,
  ): Promise<Result> {
    const { briefing_id } = await this.get(actor, id);
    return this.access.edit(actor, briefing_id, async () => change(await this.get(actor, id)));
  }
}
